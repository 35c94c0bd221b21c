package org.griddir.cli;

/** What the flag {@code --host} means to a command. */
enum HostFlag {
    /** The command takes no single host. */
    NONE,
    /** It acts on the host where it is typed, so the flag must name that one. */
    THIS_HOST,
    /** The flag says who this host is, but may not turn it into another. */
    IDENTITY,
    /** The same, but any host will do unless daemons have been booted from the conf dir that is written. */
    IDENTITY_OR_ANY,
    /** An argument names the host, and the flag must agree. */
    ARGUMENT
}
