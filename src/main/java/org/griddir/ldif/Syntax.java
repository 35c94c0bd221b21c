package org.griddir.ldif;

/** How a server stores and compares an attribute's values (RFC 4517). */
enum Syntax {
    ANY_CASE(15, "EQUALITY caseIgnoreMatch SUBSTR caseIgnoreSubstringsMatch"),
    EXACT(15, "EQUALITY caseExactMatch SUBSTR caseExactSubstringsMatch"),
    /** The only syntax that keeps blanks and empty values on every server. */
    OCTETS(40, "EQUALITY octetStringMatch"),
    INTEGER(27, "EQUALITY integerMatch ORDERING integerOrderingMatch"),
    BOOLEAN(7, "EQUALITY booleanMatch"),
    TIME(24, "EQUALITY generalizedTimeMatch ORDERING generalizedTimeOrderingMatch");

    private final int number;
    private final String matching;

    Syntax(int number, String matching) {
        this.number = number;
        this.matching = matching;
    }

    String definition() {
        return matching + " SYNTAX 1.3.6.1.4.1.1466.115.121.1." + number;
    }
}
