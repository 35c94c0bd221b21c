package org.griddir.spi.resolve;

import java.util.List;
import org.griddir.model.Role;

/**
 * The roles that take jobs and run their tasks. A version has one such pair, and a grid may have several of its masters.
 *
 * @param addressKeys those by which a host or client may be pointed at one master
 * @param referenceAttribute the attribute by which a group of workers names its master
 */
public record JobSystem(
        Role master, Role worker, List<String> addressKeys, String referenceAttribute, TuningFormulas formulas) {}
