package org.griddir.spi.check;

/** The rules by which {@code check} judges what a grid gives this service. */
public interface Checks {
    Checks NONE = new Checks() {};
}
