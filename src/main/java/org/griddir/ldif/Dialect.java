package org.griddir.ldif;

/** Where entries come from, which decides how strictly they are read. */
enum Dialect {
    /** From an author's file: short forms are expanded, and whatever is not understood is an error. */
    TYPED,
    /** From a directory, which a site may extend: whatever is not understood is ignored. */
    STORED
}
