package org.griddir.ldap.server;

import com.unboundid.asn1.ASN1Constants;
import com.unboundid.asn1.ASN1Exception;
import com.unboundid.asn1.ASN1StreamReader;
import com.unboundid.ldap.protocol.LDAPMessage;
import com.unboundid.ldap.sdk.LDAPException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/**
 * A request of which only the start has been read. The SDK allocates whatever length a client announces, so it gets to
 * decode a request only once all of that has come.
 *
 * @param length of the whole request, which starts at the stream's position
 */
record RawRequest(InputStream in, int id, byte operation, long length) {
    private static final int MAX_HEADER_BYTES = 32;

    /** Waits for the next request. The stream must support marks. */
    static RawRequest next(InputStream in) throws IOException {
        in.mark(MAX_HEADER_BYTES);
        int tag = numberFrom(in, 1);
        int first = numberFrom(in, 1);
        int lengthBytes = first < 0x80 ? 0 : first - 0x80;
        int length = first < 0x80 ? first : numberFrom(in, lengthBytes);
        if (tag != ASN1Constants.UNIVERSAL_SEQUENCE_TYPE || length <= 0) {
            throw new IOException("not an LDAP message");
        }
        in.reset();
        long whole = 2L + lengthBytes + length;
        byte[] header = in.readNBytes((int) Math.min(whole, MAX_HEADER_BYTES));
        in.reset();
        try (ASN1StreamReader start = new ASN1StreamReader(
                new ByteArrayInputStream(header, 2 + lengthBytes, header.length), MAX_HEADER_BYTES)) {
            Integer id = start.readInteger();
            if (id == null) {
                throw new EOFException();
            }
            return new RawRequest(in, id, (byte) start.peek(), whole);
        } catch (ASN1Exception e) {
            throw new IOException(e);
        }
    }

    LDAPMessage decode() throws IOException, LDAPException {
        byte[] bytes = in.readNBytes((int) length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return Objects.requireNonNull(
                LDAPMessage.readFrom(new ASN1StreamReader(new ByteArrayInputStream(bytes), bytes.length), false));
    }

    void skip() throws IOException {
        in.skipNBytes(length);
    }

    private static int numberFrom(InputStream in, int size) throws IOException {
        if (size > Integer.BYTES) {
            throw new IOException("not an LDAP message");
        }
        int number = 0;
        for (int index = 0; index < size; index++) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            number = number << 8 | next;
        }
        return number;
    }
}
