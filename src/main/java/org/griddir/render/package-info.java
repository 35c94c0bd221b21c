/** Turns resolved settings into the bytes of a conf dir. It is pure, and equal input gives equal bytes. */
@NullMarked
package org.griddir.render;

import org.jspecify.annotations.NullMarked;
