/** What a service sees and may add while the configuration of one host or client is worked out. It is pure. */
@NullMarked
package org.griddir.spi.resolve;

import org.jspecify.annotations.NullMarked;
