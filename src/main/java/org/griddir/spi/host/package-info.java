/** What a service adds to the way a host starts, formats and refreshes its daemons, and what the host offers it for that. */
@NullMarked
package org.griddir.spi.host;

import org.jspecify.annotations.NullMarked;
