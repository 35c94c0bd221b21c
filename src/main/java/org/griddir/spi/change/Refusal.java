package org.griddir.spi.change;

import org.griddir.model.Guard;
import org.griddir.model.HostSet;

/**
 * A reason not to carry out a plan until its guard is lifted.
 *
 * @param message sentences that say what would be lost, and the safe way
 */
public record Refusal(Guard guard, HostSet hosts, String message) {}
