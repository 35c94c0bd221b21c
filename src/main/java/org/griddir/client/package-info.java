/**
 * Turns a call that names grids into a call of real Hadoop. It writes only client conf dirs and saved copies, and
 * nothing that it takes from the directory is ever run.
 */
@NullMarked
package org.griddir.client;

import org.jspecify.annotations.NullMarked;
