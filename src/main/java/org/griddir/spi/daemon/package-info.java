/** What is known of a daemon, as data, and the configuration that one host or client gets. It is pure. */
@NullMarked
package org.griddir.spi.daemon;

import org.jspecify.annotations.NullMarked;
