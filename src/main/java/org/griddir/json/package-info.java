/** Reads JSON that other programs wrote into a small tree. It touches nothing but Jackson's parser. */
@NullMarked
package org.griddir.json;

import org.jspecify.annotations.NullMarked;
