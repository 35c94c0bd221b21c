/**
 * One host's own steps: who it is, what hardware it has, writing its conf dir and booting its daemons. It reads this
 * machine and asks the directory, and leaves the writing to {@code confdir} and {@code daemon}.
 */
@NullMarked
package org.griddir.host;

import org.jspecify.annotations.NullMarked;
