/** How one service shows in the conf dirs of a grid that is moving in. */
@NullMarked
package org.griddir.spi.importer;

import org.jspecify.annotations.NullMarked;
