/**
 * Works on a running grid from an operator's desk: live state, decommissioning, rolling restarts and the canary. It
 * reaches hosts only by running griddir on them through the remote shell, and knows daemons only through the catalog.
 */
@NullMarked
package org.griddir.fleet;

import org.jspecify.annotations.NullMarked;
