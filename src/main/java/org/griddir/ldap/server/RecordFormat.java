package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldif.DuplicateValueBehavior;
import com.unboundid.ldif.LDIFDeleteChangeRecord;
import com.unboundid.ldif.LDIFException;
import com.unboundid.ldif.LDIFReader;
import com.unboundid.ldif.LDIFRecord;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Entries and changes as LDIF, byte for byte. */
final class RecordFormat {
    private RecordFormat() {}

    static String text(LDIFRecord record) {
        return record.toLDIFString() + "\n";
    }

    static String text(EntryUpdate update) {
        StringBuilder text = new StringBuilder();
        for (DN dn : update.removed()) {
            text.append(text(new LDIFDeleteChangeRecord(dn.toString())));
        }
        for (Entry entry : update.put()) {
            text.append(text(entry));
        }
        return text.toString();
    }

    /** The entries are as they were read, not yet checked. */
    static EntryUpdate parse(InputStream text) throws IOException, LDIFException, LDAPException {
        List<DN> removed = new ArrayList<>();
        List<Entry> put = new ArrayList<>();
        try (LDIFReader reader = new LDIFReader(text)) {
            // Otherwise the reader drops a value that differs from another only in case.
            reader.setDuplicateValueBehavior(DuplicateValueBehavior.RETAIN);
            for (LDIFRecord record = reader.readLDIFRecord(); record != null; record = reader.readLDIFRecord()) {
                if (record instanceof Entry entry) {
                    put.add(entry);
                } else if (record instanceof LDIFDeleteChangeRecord) {
                    removed.add(record.getParsedDN());
                } else {
                    throw new LDAPException(ResultCode.DECODING_ERROR, record.getDN() + " is a change record");
                }
            }
        }
        return new EntryUpdate(removed, put);
    }
}
