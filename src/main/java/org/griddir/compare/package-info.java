/**
 * Compares conf dirs by what Hadoop would make of them, not by their bytes. It reads the folders that it is given, and
 * writes and runs nothing.
 */
@NullMarked
package org.griddir.compare;

import org.jspecify.annotations.NullMarked;
