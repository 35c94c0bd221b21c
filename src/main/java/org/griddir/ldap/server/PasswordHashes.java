package org.griddir.ldap.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.sdk.Entry;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Passwords in entries. They are stored as OpenLDAP's salted hashes, and shown to nobody. */
final class PasswordHashes {
    static final String ATTRIBUTE = "userPassword";

    private static final String SCHEME = "{SSHA}";
    private static final Pattern HASHED = Pattern.compile("\\{[A-Z0-9_-]+}.+");
    private static final int DIGEST_BYTES = 20;
    private static final int SALT_BYTES = 8;

    private PasswordHashes() {}

    static String randomPassword() {
        return Base64.getUrlEncoder().encodeToString(randomBytes(24));
    }

    static ASN1OctetString hashIfPlain(ASN1OctetString given) {
        if (HASHED.matcher(given.stringValue()).matches()) {
            return given;
        }
        return new ASN1OctetString(hash(given.getValue(), randomBytes(SALT_BYTES)));
    }

    static boolean matches(byte[] offered, Entry account) {
        return account.hasAttribute(ATTRIBUTE)
                && Stream.of(account.getAttributeValues(ATTRIBUTE)).anyMatch(stored -> matches(offered, stored));
    }

    private static boolean matches(byte[] offered, String stored) {
        try {
            byte[] decoded = Base64.getDecoder().decode(stored.replace(SCHEME, ""));
            byte[] salt = Arrays.copyOfRange(decoded, DIGEST_BYTES, decoded.length);
            return MessageDigest.isEqual(hash(offered, salt).getBytes(UTF_8), stored.getBytes(UTF_8));
        } catch (IllegalArgumentException otherScheme) {
            return false;
        }
    }

    /** Filters see this too, so they cannot be used to guess a password. */
    static Entry withoutPassword(Entry entry) {
        if (!entry.hasAttribute(ATTRIBUTE)) {
            return entry;
        }
        Entry visible = entry.duplicate();
        visible.removeAttribute(ATTRIBUTE);
        return visible;
    }

    private static String hash(byte[] password, byte[] salt) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-1");
            digest.update(password);
            byte[] salted = ByteBuffer.allocate(DIGEST_BYTES + salt.length)
                    .put(digest.digest(salt))
                    .put(salt)
                    .array();
            return SCHEME + Base64.getEncoder().encodeToString(salted);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-1", e);
        }
    }

    private static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        new SecureRandom().nextBytes(bytes);
        return bytes;
    }
}
