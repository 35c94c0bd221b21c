package org.griddir.cli;

/** What the flag {@code --grid} means to a command. */
enum GridFlag {
    /** The command takes no single grid. */
    NONE,
    /** The flag chooses the grid, and nothing else names one. */
    CHOICE,
    /** An argument may name the grid, and then the flag must agree. */
    ARGUMENT,
    /** The command acts on this host's daemons, so the flag must name the grid that they belong to. */
    RUNNING,
    /** It only reads the grids in its files, and the flag must name one of them. With no file, the flag chooses. */
    AMONG_FILES,
    /** It is about changing every grid in its files, so they must hold no other. */
    ONLY_IN_FILES
}
