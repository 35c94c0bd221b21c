package org.griddir.spi.fleet;

/** How the desk restarts, retires and proves the daemons of one service. */
public interface Operations {
    Operations NONE = new Operations() {};
}
