package org.griddir.ldap.connect;

import static java.util.stream.Collectors.joining;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.RDN;
import java.util.List;
import java.util.Optional;

/** The {@code dc=} parts that end a base, which name a DNS domain (RFC 2247). */
public record DnsDomain(List<RDN> parts) {
    static Optional<DnsDomain> of(DN base) {
        List<RDN> parts = List.of(base.getRDNs());
        int start = parts.size();
        while (start > 0 && parts.get(start - 1).hasAttribute("dc")) {
            start--;
        }
        if (start == parts.size()) {
            return Optional.empty();
        }
        return Optional.of(new DnsDomain(parts.subList(start, parts.size())));
    }

    /** The account for a password that has no bind-dn: cn=admin of the domain, or else of the base. */
    public static DN defaultAdmin(DN base) {
        Optional<DnsDomain> domain = of(base);
        DN parent = domain.isPresent() ? new DN(domain.get().parts()) : base;
        return new DN(new RDN("cn", "admin"), parent);
    }

    String name() {
        return parts.stream().map(part -> part.getAttributeValues()[0]).collect(joining("."));
    }
}
