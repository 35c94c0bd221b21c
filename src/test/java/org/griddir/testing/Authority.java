package org.griddir.testing;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.griddir.ldap.connect.TlsContexts;

/** A certificate authority for one test, made with openssl. */
public record Authority(Path folder, String name) {
    public Authority {
        openssl(
                "req",
                "-x509",
                "-newkey",
                "ec",
                "-pkeyopt",
                "ec_paramgen_curve:P-256",
                "-nodes",
                "-subj",
                "/CN=" + name,
                "-days",
                2,
                "-keyout",
                folder.resolve(name + ".key"),
                "-out",
                folder.resolve(name + ".pem"));
    }

    public Path certificate() {
        return folder.resolve(name + ".pem");
    }

    /** The names are those of subjectAltName, such as {@code DNS:localhost}. */
    public TlsContexts.Identity issue(String owner, String names, int days) {
        TlsContexts.Identity identity =
                new TlsContexts.Identity(folder.resolve(owner + ".pem"), folder.resolve(owner + ".key"));
        Path request = folder.resolve(owner + ".csr");
        openssl(
                "req",
                "-new",
                "-newkey",
                "rsa:2048",
                "-nodes",
                "-subj",
                "/CN=" + owner,
                "-keyout",
                identity.key(),
                "-out",
                request);
        openssl(
                "x509",
                "-req",
                "-in",
                request,
                "-CA",
                certificate(),
                "-CAkey",
                folder.resolve(name + ".key"),
                "-CAcreateserial",
                "-days",
                days,
                "-extfile",
                Scratch.write(folder.resolve(owner + ".ext"), "subjectAltName=" + names),
                "-out",
                identity.certificate());
        return identity;
    }

    private static void openssl(Object... arguments) {
        Run.program(
                        Map.of(),
                        Stream.concat(Stream.of(Needs.program("openssl", "openssl")), Stream.of(arguments))
                                .toArray())
                .succeeded();
    }
}
