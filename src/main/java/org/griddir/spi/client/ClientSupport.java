package org.griddir.spi.client;

/** What clients need to know of one service. */
public interface ClientSupport {
    ClientSupport NONE = new ClientSupport() {};
}
