/** How a roll restarts ResourceManagers. It reaches hosts only through {@code spi.fleet}. */
@NullMarked
package org.griddir.service.yarn.fleet;

import org.jspecify.annotations.NullMarked;
