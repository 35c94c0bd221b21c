/**
 * Plans changes to grids by their effects on hosts, and carries them out as revisions. It reaches the server only through
 * the directory package.
 */
@NullMarked
package org.griddir.change;

import org.jspecify.annotations.NullMarked;
