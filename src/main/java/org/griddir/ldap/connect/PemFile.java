package org.griddir.ldap.connect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.unboundid.util.ssl.cert.CertException;
import com.unboundid.util.ssl.cert.PKCS8PEMFileReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Failure;

/**
 * A file of PEM blocks. The JDK decodes certificates and the SDK keys, but neither can skip a block of the other kind, so
 * each is handed its own blocks.
 */
record PemFile(Path path, String text) {
    static PemFile read(Path path) {
        try {
            return new PemFile(path, Files.readString(path, ISO_8859_1));
        } catch (IOException e) {
            throw Failure.cannot("read " + path, e);
        }
    }

    /** At least one, in the file's order. */
    List<Certificate> certificates() {
        List<Certificate> certificates = new ArrayList<>();
        try {
            for (InputStream block : blocks("CERTIFICATE")) {
                certificates.add(CertificateFactory.getInstance("X.509").generateCertificate(block));
            }
        } catch (CertificateException e) {
            throw Failure.wrong(path + " holds a damaged certificate. Copy it again.");
        }
        if (certificates.isEmpty()) {
            throw Failure.wrong(
                    path + " holds no certificate in PEM form, which starts with -----BEGIN CERTIFICATE-----");
        }
        return certificates;
    }

    PKCS8EncodedKeySpec privateKey() {
        List<InputStream> blocks = blocks("PRIVATE KEY");
        if (blocks.isEmpty()) {
            throw Failure.wrong(path + " holds no unencrypted key in PKCS #8 form, which starts with"
                    + " -----BEGIN PRIVATE KEY-----. To convert one: openssl pkey -in " + path + " -out NEW");
        }
        try (PKCS8PEMFileReader reader = new PKCS8PEMFileReader(blocks.get(0))) {
            return new PKCS8EncodedKeySpec(reader.readPrivateKey().getPKCS8PrivateKeyBytes());
        } catch (IOException | CertException e) {
            // The SDK's message may quote the key.
            throw Failure.wrong(path + " holds a damaged key. Copy it again.");
        }
    }

    private List<InputStream> blocks(String label) {
        Matcher block = Pattern.compile("(-----BEGIN " + label + "-----)([^-]*)(-----END " + label + "-----)")
                .matcher(text);
        List<InputStream> blocks = new ArrayList<>();
        while (block.find()) {
            String unindented =
                    block.group(1) + "\n" + block.group(2).replaceAll("\\s", "") + "\n" + block.group(3) + "\n";
            blocks.add(new ByteArrayInputStream(unindented.getBytes(ISO_8859_1)));
        }
        return blocks;
    }
}
