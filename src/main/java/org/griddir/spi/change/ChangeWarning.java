package org.griddir.spi.change;

import org.griddir.model.HostSet;

/**
 * A part of a change that can lose data or take a grid down. A plan shows it, and it stops nothing.
 *
 * @param kind such as {@code rack-moved}
 * @param hosts empty if it concerns the whole grid
 * @param message sentences that can follow "on HOSTS, "
 */
public record ChangeWarning(String kind, HostSet hosts, String message) {}
