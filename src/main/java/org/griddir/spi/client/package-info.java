/**
 * What a service tells the {@code client} engine: what belongs in a client conf dir, and how one grid reaches the files
 * of another. It is pure, and knows no particular service.
 */
@NullMarked
package org.griddir.spi.client;

import org.jspecify.annotations.NullMarked;
