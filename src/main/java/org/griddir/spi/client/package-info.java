/** What clients need to know of one service. */
@NullMarked
package org.griddir.spi.client;

import org.jspecify.annotations.NullMarked;
