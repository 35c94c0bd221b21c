package org.griddir.ldif;

import java.util.Optional;
import org.griddir.spi.schema.ValueForm;

/** How a server stores and compares an attribute's values (RFC 4517). */
enum LdapSyntax {
    ANY_CASE(15, "caseIgnore"),
    EXACT(15, "caseExact"),
    /** The only syntax that keeps spaces and empty values on every server. */
    OCTETS(40, "octetString"),
    INTEGER(27, "integer"),
    BOOLEAN(7, "boolean"),
    TIME(24, "generalizedTime");

    private final int number;
    private final String rulePrefix;

    LdapSyntax(int number, String rulePrefix) {
        this.number = number;
        this.rulePrefix = rulePrefix;
    }

    static LdapSyntax of(ValueForm form) {
        return switch (form) {
            case SIZE -> ANY_CASE;
            case COUNT -> INTEGER;
            case TEXT, LIST, HTTP_ADDRESS, CLASS_NAME, JOB_MASTER -> EXACT;
        };
    }

    String oid() {
        return "1.3.6.1.4.1.1466.115.121.1." + number;
    }

    String equality() {
        return rulePrefix + "Match";
    }

    Optional<String> ordering() {
        return this == INTEGER || this == TIME ? Optional.of(rulePrefix + "OrderingMatch") : Optional.empty();
    }

    Optional<String> substrings() {
        return this == ANY_CASE || this == EXACT ? Optional.of(rulePrefix + "SubstringsMatch") : Optional.empty();
    }
}
