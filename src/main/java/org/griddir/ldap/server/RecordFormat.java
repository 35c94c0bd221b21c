package org.griddir.ldap.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldif.DuplicateValueBehavior;
import com.unboundid.ldif.LDIFDeleteChangeRecord;
import com.unboundid.ldif.LDIFException;
import com.unboundid.ldif.LDIFReader;
import com.unboundid.ldif.LDIFRecord;
import com.unboundid.ldif.LDIFWriter;
import com.unboundid.util.ByteStringBuffer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Entries and changes as LDIF, byte for byte. It writes one value at a time, and reads one record at a time. */
final class RecordFormat {
    private final LDIFReader reader;

    /** The caller closes the stream. */
    RecordFormat(InputStream text) {
        this.reader = new LDIFReader(text);
        // Otherwise the reader drops a value that differs from another only in case.
        reader.setDuplicateValueBehavior(DuplicateValueBehavior.RETAIN);
    }

    /** One entry as it was read and not yet checked, or one removal; null at the end. */
    @Nullable
    EntryUpdate next() throws IOException, LDIFException, LDAPException {
        LDIFRecord record = reader.readLDIFRecord();
        if (record == null) {
            return null;
        }
        if (record instanceof Entry entry) {
            return EntryUpdate.put(entry);
        }
        if (record instanceof LDIFDeleteChangeRecord) {
            return new EntryUpdate(List.of(record.getParsedDN()), List.of());
        }
        throw new LDAPException(ResultCode.DECODING_ERROR, record.getDN() + " is a change record");
    }

    static void write(EntryUpdate update, OutputStream out) throws IOException {
        for (DN dn : update.removed()) {
            out.write((new LDIFDeleteChangeRecord(dn.toString()).toLDIFString() + "\n").getBytes(UTF_8));
        }
        for (Entry entry : update.put()) {
            writeLine("dn", new ASN1OctetString(entry.getDN()), out);
            for (Attribute attribute : entry.getAttributes()) {
                for (ASN1OctetString value : attribute.getRawValues()) {
                    writeLine(attribute.getName(), value, out);
                }
            }
            out.write('\n');
        }
    }

    private static void writeLine(String name, ASN1OctetString value, OutputStream out) throws IOException {
        ByteStringBuffer line = new ByteStringBuffer();
        LDIFWriter.encodeNameAndValue(name, value, line, 0);
        line.write(out);
        out.write('\n');
    }
}
