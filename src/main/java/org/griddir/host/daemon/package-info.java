/** Starts, stops, refreshes and reports on this host's daemons. What is particular to one comes from its service. */
@NullMarked
package org.griddir.host.daemon;

import org.jspecify.annotations.NullMarked;
