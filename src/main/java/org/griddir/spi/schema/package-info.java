/** The typed attributes that one service adds to the schema. */
@NullMarked
package org.griddir.spi.schema;

import org.jspecify.annotations.NullMarked;
