/** The records of how daemons were started, and the lock under which a host's state changes. */
@NullMarked
package org.griddir.host.state;

import org.jspecify.annotations.NullMarked;
