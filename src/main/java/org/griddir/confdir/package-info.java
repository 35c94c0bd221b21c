/**
 * What griddir keeps on a machine's disk: the conf dir with its generations, and the saved copy of the directory's last
 * good answer. It also reads the local dir. Every write is whole and synced, or did not happen.
 */
@NullMarked
package org.griddir.confdir;

import org.jspecify.annotations.NullMarked;
