package org.griddir.ldif;

import java.util.Optional;

/** How a server stores and compares an attribute's values (RFC 4517). */
enum Syntax {
    ANY_CASE(15, "caseIgnore"),
    EXACT(15, "caseExact"),
    /** The only syntax that keeps blanks and empty values on every server. */
    OCTETS(40, "octetString"),
    INTEGER(27, "integer"),
    BOOLEAN(7, "boolean"),
    TIME(24, "generalizedTime");

    private final int number;
    private final String rules;

    Syntax(int number, String rules) {
        this.number = number;
        this.rules = rules;
    }

    String oid() {
        return "1.3.6.1.4.1.1466.115.121.1." + number;
    }

    String equality() {
        return rules + "Match";
    }

    Optional<String> ordering() {
        return this == INTEGER || this == TIME ? Optional.of(rules + "OrderingMatch") : Optional.empty();
    }

    Optional<String> substrings() {
        return this == ANY_CASE || this == EXACT ? Optional.of(rules + "SubstringsMatch") : Optional.empty();
    }
}
