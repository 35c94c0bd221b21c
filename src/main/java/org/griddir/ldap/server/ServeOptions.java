package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.connect.TlsContexts;
import org.griddir.model.Failure;

/**
 * What to serve, and where.
 *
 * @param base where absent, that of the store, else {@link #DEFAULT_BASE}
 * @param data where absent, the directory is read-only
 * @param identity the certificate for StartTLS and LDAPS
 */
public record ServeOptions(
        Optional<String> base,
        List<Path> files,
        Optional<Path> data,
        String listen,
        Optional<String> listenLdaps,
        Optional<TlsContexts.Identity> identity,
        boolean requireBind) {
    public static final String DEFAULT_BASE = "ou=grids,dc=example,dc=com";

    public ServeOptions {
        if (files.isEmpty() && data.isEmpty()) {
            throw Failure.usage("name the LDIF files to serve, or give --data DIR for a directory that takes changes");
        }
        if (listenLdaps.isPresent() && identity.isEmpty()) {
            throw Failure.usage("--listen-ldaps needs --tls-cert and --tls-key");
        }
    }

    Optional<DN> baseDn() {
        return base.map(text -> parse("--base", text));
    }

    static DN parse(String source, String dn) {
        try {
            DN parsed = new DN(dn);
            if (!parsed.isNullDN()) {
                return parsed;
            }
        } catch (LDAPException e) {
            // The parser's message would not help.
        }
        throw Failure.usage(source + " must be a DN, such as " + DEFAULT_BASE + ", not \"" + dn + "\"");
    }
}
