package org.griddir.ldap.server;

import com.unboundid.asn1.ASN1Constants;
import com.unboundid.asn1.ASN1Element;
import com.unboundid.asn1.ASN1Integer;
import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.protocol.LDAPMessage;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import java.io.IOException;
import java.io.OutputStream;

/** Sends an entry straight from the store. The SDK would first copy it, once for each client that is slow to read. */
final class EntryEncoder {
    private EntryEncoder() {}

    static void write(int id, Entry entry, OutputStream out) throws IOException {
        ASN1Element messageId = new ASN1Integer(id);
        ASN1Element dn = new ASN1OctetString(entry.getDN());
        int attributesLength = 0;
        for (Attribute attribute : entry.getAttributes()) {
            attributesLength += withHeader(lengthOf(attribute));
        }
        int entryLength = sizeOf(dn) + withHeader(attributesLength);

        writeHeader(ASN1Constants.UNIVERSAL_SEQUENCE_TYPE, sizeOf(messageId) + withHeader(entryLength), out);
        write(messageId, out);
        writeHeader(LDAPMessage.PROTOCOL_OP_TYPE_SEARCH_RESULT_ENTRY, entryLength, out);
        write(dn, out);
        writeHeader(ASN1Constants.UNIVERSAL_SEQUENCE_TYPE, attributesLength, out);
        for (Attribute attribute : entry.getAttributes()) {
            writeHeader(ASN1Constants.UNIVERSAL_SEQUENCE_TYPE, lengthOf(attribute), out);
            write(new ASN1OctetString(attribute.getName()), out);
            writeHeader(ASN1Constants.UNIVERSAL_SET_TYPE, lengthOfValues(attribute), out);
            for (ASN1OctetString value : attribute.getRawValues()) {
                write(value, out);
            }
        }
    }

    private static int lengthOf(Attribute attribute) {
        return sizeOf(new ASN1OctetString(attribute.getName())) + withHeader(lengthOfValues(attribute));
    }

    private static int lengthOfValues(Attribute attribute) {
        int length = 0;
        for (ASN1OctetString value : attribute.getRawValues()) {
            length += sizeOf(value);
        }
        return length;
    }

    private static int sizeOf(ASN1Element element) {
        return withHeader(element.getValueLength());
    }

    private static int withHeader(int length) {
        return 1 + ASN1Element.encodeLength(length).length + length;
    }

    private static void write(ASN1Element element, OutputStream out) throws IOException {
        writeHeader(element.getType(), element.getValueLength(), out);
        out.write(element.getValue());
    }

    private static void writeHeader(byte type, int length, OutputStream out) throws IOException {
        out.write(type);
        out.write(ASN1Element.encodeLength(length));
    }
}
