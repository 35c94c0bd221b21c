/**
 * What a change to a grid means for one service: what it would lose, what to warn of, and what to store with it. It has
 * no I/O; the grid's history and resolved settings come in through {@link org.griddir.spi.change.ChangeContext}.
 */
@NullMarked
package org.griddir.spi.change;

import org.jspecify.annotations.NullMarked;
