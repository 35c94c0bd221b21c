package org.griddir.ldap.connect;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.Certificate;
import java.security.interfaces.RSAKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** A TLS context from PEM files, for the client and the server alike. */
public final class TlsContexts {
    private static final char[] NO_PASSWORD = {};

    /** A certificate, followed by its chain if it has one, and its key. The two may be one file. */
    public record Identity(Path certificate, Path key) {
        /** Empty if neither is given. A key alone is a usage error with the given message. */
        public static Optional<Identity> of(Optional<Path> certificate, Optional<Path> key, String keyAlone) {
            if (certificate.isPresent()) {
                return Optional.of(new Identity(certificate.get(), key.orElse(certificate.get())));
            }
            if (key.isPresent()) {
                throw Failure.usage(keyAlone);
            }
            return Optional.empty();
        }
    }

    private TlsContexts() {}

    /** The JDK probes all its ciphers before the first connection. This does so now, if the settings ask for TLS. */
    public static void initializeFor(Settings settings) {
        if (settings.isOn(Option.STARTTLS)
                || settings.get(Option.URL).orElse("").contains("ldaps:")) {
            try {
                context(Optional.empty()).createSSLEngine();
            } catch (GeneralSecurityException | IOException e) {
                throw cannotSetUp(e);
            }
        }
    }

    public static SSLContext forServer(Identity identity) {
        try {
            return context(Optional.of(identity));
        } catch (GeneralSecurityException | IOException e) {
            throw cannotSetUp(e);
        }
    }

    /** For connections to this host only. With no authorities given, the JDK's are trusted. */
    static SSLContext forClient(Optional<Identity> identity, Optional<Path> authorities, String host)
            throws DiagnosedException {
        try {
            return context(identity, new ExactNameTrustManager(trustManager(authorities), host));
        } catch (GeneralSecurityException | IOException e) {
            throw cannotSetUp(e);
        }
    }

    private static SSLContext context(Optional<Identity> identity, TrustManager... trusted)
            throws GeneralSecurityException, IOException {
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(identity.isPresent() ? keyManagers(identity.get()) : null, trusted, null);
        return context;
    }

    private static Failure cannotSetUp(Exception cause) {
        return Failure.wrong("cannot set up TLS: " + cause.getMessage());
    }

    private static KeyManager[] keyManagers(Identity identity) throws GeneralSecurityException, IOException {
        List<Certificate> chain = PemFile.read(identity.certificate()).certificates();
        PrivateKey key = privateKeyOf(chain.get(0).getPublicKey(), identity);
        KeyStore store = emptyStore();
        store.setKeyEntry("key", key, NO_PASSWORD, chain.toArray(new Certificate[0]));
        KeyManagerFactory factory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        factory.init(store, NO_PASSWORD);
        return factory.getKeyManagers();
    }

    private static X509ExtendedTrustManager trustManager(Optional<Path> authorities)
            throws GeneralSecurityException, IOException, DiagnosedException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        KeyStore own = authorities.isPresent() ? storeOf(authorities.get()) : null;
        try {
            factory.init(own);
        } catch (KeyStoreException e) {
            // This is no error in the settings, so a host boots from its saved copy.
            throw new DiagnosedException(
                    Failure.Reason.UNVERIFIED,
                    "the JDK's list of authorities cannot be read. Repair its cacerts file, or set ca-file.");
        }
        return (X509ExtendedTrustManager) factory.getTrustManagers()[0];
    }

    private static KeyStore storeOf(Path authorities) throws GeneralSecurityException, IOException {
        KeyStore store = emptyStore();
        for (Certificate authority : PemFile.read(authorities).certificates()) {
            store.setCertificateEntry("authority" + store.size(), authority);
        }
        return store;
    }

    // It never leaves memory, and PKCS12 would spend a tenth of a second on encrypting the key.
    private static KeyStore emptyStore() throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        return store;
    }

    // The JDK takes any key, and then fails every handshake.
    private static PrivateKey privateKeyOf(PublicKey publicKey, Identity identity) throws GeneralSecurityException {
        PKCS8EncodedKeySpec encoded = PemFile.read(identity.key()).privateKey();
        try {
            PrivateKey key = KeyFactory.getInstance(publicKey.getAlgorithm()).generatePrivate(encoded);
            if (isPair(key, publicKey)) {
                return key;
            }
        } catch (InvalidKeySpecException e) {
            // A key of another algorithm gets the same message as another key of the right one.
        }
        throw Failure.wrong(identity.key() + " is not the key of the certificate " + identity.certificate());
    }

    private static boolean isPair(PrivateKey privateKey, PublicKey publicKey) throws GeneralSecurityException {
        if (privateKey instanceof RSAKey rsaPrivate && publicKey instanceof RSAKey rsaPublic) {
            return rsaPrivate.getModulus().equals(rsaPublic.getModulus());
        }
        // Other private keys do not hold their public half, so only a signature can tell.
        Signature signature = Signature.getInstance(
                switch (publicKey.getAlgorithm()) {
                    case "EC" -> "SHA256withECDSA";
                    case "DSA" -> "SHA256withDSA";
                    default -> publicKey.getAlgorithm();
                });
        byte[] message = publicKey.getEncoded();
        signature.initSign(privateKey);
        signature.update(message);
        byte[] signed = signature.sign();
        try {
            signature.initVerify(publicKey);
            signature.update(message);
            return signature.verify(signed);
        } catch (SignatureException ofAnotherCurve) {
            return false;
        }
    }
}
