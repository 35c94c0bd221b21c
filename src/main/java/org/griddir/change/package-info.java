/**
 * Plans changes to grids by their effects on hosts, guards against those that lose data, and commits them as revisions.
 * What is particular to a service comes from its {@link org.griddir.spi.change.ChangeRules}.
 */
@NullMarked
package org.griddir.change;

import org.jspecify.annotations.NullMarked;
