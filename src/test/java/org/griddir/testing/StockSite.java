package org.griddir.testing;

import java.nio.file.Path;

/** What a site has before griddir comes: a suffix, two accounts, and the group that schema/'s access rules name. */
public record StockSite(LdapServer.Account reader, LdapServer.Account writer) {
    public static StockSite in(Path folder) {
        return new StockSite(
                LdapServer.Account.withNewPassword("cn=reader," + LdapServer.SUFFIX, folder.resolve("reader")),
                LdapServer.Account.withNewPassword("cn=writer," + LdapServer.SUFFIX, folder.resolve("writer")));
    }

    /** With the base, from schema/base.ldif. */
    public String entries() {
        return """
                dn: dc=example,dc=com
                objectClass: dcObject
                objectClass: organization
                dc: example
                o: example

                %s%sdn: cn=grid-admins,dc=example,dc=com
                objectClass: groupOfNames
                cn: grid-admins
                member: %s

                %s""".formatted(reader.entry(), writer.entry(), writer.dn(), shipped("base.ldif"));
    }

    public static String shipped(String file) {
        return Scratch.read(Path.of("schema", file)) + "\n";
    }
}
