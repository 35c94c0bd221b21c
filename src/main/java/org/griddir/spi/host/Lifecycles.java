package org.griddir.spi.host;

/** How a host installs, prepares, starts and refreshes the daemons of one service. */
public interface Lifecycles {
    Lifecycles NONE = new Lifecycles() {};
}
