/**
 * What a service tells the desk commands: which masters stand in for each other, which workers may be down together, how
 * hosts retire, and what the canary tries. A service reaches hosts only through {@link RunningGrid} and {@link CanaryRun}.
 */
@NullMarked
package org.griddir.spi.fleet;

import org.jspecify.annotations.NullMarked;
