package org.griddir.doctor;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.security.auth.kerberos.KerberosPrincipal;
import javax.security.auth.kerberos.KeyTab;
import org.griddir.model.Place;
import org.griddir.model.Problems;

/** What keytabs and key stores hold. No key leaves this class. */
final class CredentialFiles {
    private static final Duration EXPIRY_NOTICE = Duration.ofDays(30);

    private CredentialFiles() {}

    /** A principal without a realm is not judged, since only the daemon's krb5.conf tells which it is. */
    static Optional<String> faultOfKeytab(Path file, String principal, String host) {
        if (!principal.matches("[^@*$\\s]+@[^@/:$\\s]+")) {
            return Optional.empty();
        }
        KeyTab keytab = KeyTab.getUnboundInstance(file.toFile());
        String wanted = principal;
        for (String name : List.of(host, canonicalNameOf(host))) {
            wanted = principal.replace("_HOST", name);
            if (keytab.getKeys(new KerberosPrincipal(wanted)).length > 0) {
                return Optional.empty();
            }
        }
        return Optional.of("it has no usable key for " + wanted + ". See what it has with klist -k.");
    }

    static void checkKeyStore(Path file, Optional<String> password, Problems problems) {
        Place place = Place.of(file.toString());
        try {
            KeyStore store = KeyStore.getInstance(
                    file.toFile(), password.map(String::toCharArray).orElse(null));
            for (String alias : Collections.list(store.aliases())) {
                if (store.isKeyEntry(alias) && store.getCertificate(alias) instanceof X509Certificate certificate) {
                    checkExpiry(certificate.getNotAfter().toInstant(), place, problems);
                }
            }
        } catch (IOException | GeneralSecurityException | IllegalArgumentException unusable) {
            problems.error(
                    "key-store",
                    place,
                    "it is no key store, or its password in ssl-server.xml is wrong. Try it with keytool -list.");
        }
    }

    private static void checkExpiry(Instant end, Place place, Problems problems) {
        if (end.isBefore(Instant.now())) {
            problems.error("key-store", place, "its certificate expired at " + end + ". Renew it.");
        } else if (end.isBefore(Instant.now().plus(EXPIRY_NOTICE))) {
            problems.warning("key-store", place, "its certificate expires at " + end + ". Renew it.");
        }
    }

    private static String canonicalNameOf(String host) {
        try {
            return InetAddress.getByName(host).getCanonicalHostName().toLowerCase(Locale.ROOT);
        } catch (UnknownHostException unknown) {
            return host;
        }
    }
}
