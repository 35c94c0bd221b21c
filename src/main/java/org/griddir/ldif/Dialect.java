package org.griddir.ldif;

/** Where entries come from, which decides how strictly they are read. */
enum Dialect {
    /** From an author's file: short forms are expanded, and whatever is not understood is a slip. */
    TYPED,
    /** From a directory, which a site or a later griddir may extend: what is not understood is passed over. */
    STORED
}
