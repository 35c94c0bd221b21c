package org.griddir.ldap.connect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.interfaces.RSAKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import org.griddir.model.Failure;

/** A TLS context from PEM files, for the client and the server alike. */
public final class TlsContexts {
    private static final char[] NO_PASSWORD = {};

    /** A certificate, followed by its chain if it has one, and its key. The two may be one file. */
    public record Identity(Path certificate, Path key) {
        /** Empty where neither is given; a key alone is the given mistake of usage. */
        public static Optional<Identity> of(Optional<Path> certificate, Optional<Path> key, String keyAlone) {
            if (key.isPresent() && certificate.isEmpty()) {
                throw Failure.usage(keyAlone);
            }
            return certificate.map(file -> new Identity(file, key.orElse(file)));
        }
    }

    private TlsContexts() {}

    /** With no authorities given, the JDK's are trusted. */
    public static SSLContext context(Optional<Identity> identity, Optional<Path> authorities) {
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(
                    identity.isPresent() ? showing(identity.get()) : null,
                    authorities.isPresent() ? trusting(authorities.get()) : null,
                    null);
            return context;
        } catch (GeneralSecurityException | IOException e) {
            throw Failure.wrong("cannot set up TLS: " + e.getMessage());
        }
    }

    private static KeyManager[] showing(Identity identity) throws GeneralSecurityException, IOException {
        List<Certificate> chain = certificates(identity.certificate());
        KeyStore store = emptyStore();
        store.setKeyEntry("key", keyOf(chain.get(0), identity), NO_PASSWORD, chain.toArray(Certificate[]::new));
        KeyManagerFactory factory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        factory.init(store, NO_PASSWORD);
        return factory.getKeyManagers();
    }

    private static TrustManager[] trusting(Path file) throws GeneralSecurityException, IOException {
        KeyStore store = emptyStore();
        for (Certificate authority : certificates(file)) {
            store.setCertificateEntry("authority" + store.size(), authority);
        }
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return factory.getTrustManagers();
    }

    // It never leaves memory, and PKCS12 would spend a tenth of a second on encrypting the key.
    private static KeyStore emptyStore() throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        return store;
    }

    private static List<Certificate> certificates(Path file) {
        List<Certificate> certificates = new ArrayList<>();
        try {
            for (byte[] block : blocks(file, "CERTIFICATE")) {
                certificates.add(
                        CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(block)));
            }
        } catch (CertificateException | IllegalArgumentException e) {
            throw Failure.wrong(file + " holds a damaged certificate. Copy it again.");
        }
        if (certificates.isEmpty()) {
            throw Failure.wrong(
                    file + " holds no certificate in PEM form, which starts with -----BEGIN CERTIFICATE-----");
        }
        return certificates;
    }

    private static PrivateKey keyOf(Certificate certificate, Identity identity) {
        try {
            byte[] block = blocks(identity.key(), "PRIVATE KEY").stream()
                    .findFirst()
                    .orElseThrow(() -> Failure.wrong(
                            identity.key() + " holds no unencrypted key in PKCS #8 form, which starts with"
                                    + " -----BEGIN PRIVATE KEY-----. To convert one: openssl pkey -in OLD -out NEW"));
            PrivateKey key = KeyFactory.getInstance(certificate.getPublicKey().getAlgorithm())
                    .generatePrivate(new PKCS8EncodedKeySpec(block));
            if (!(key instanceof RSAKey own && certificate.getPublicKey() instanceof RSAKey shown)
                    || own.getModulus().equals(shown.getModulus())) {
                return key;
            }
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            // A key of another algorithm gets the same message as another key of the right one.
        }
        throw Failure.wrong(identity.key() + " is not the key of the certificate " + identity.certificate());
    }

    private static List<byte[]> blocks(Path file, String label) {
        try {
            return Pattern.compile("-----BEGIN " + label + "-----([^-]*)-----END")
                    .matcher(Files.readString(file, ISO_8859_1))
                    .results()
                    .map(block -> Base64.getMimeDecoder().decode(block.group(1)))
                    .toList();
        } catch (IOException e) {
            throw Failure.cannot("read " + file, e);
        }
    }
}
