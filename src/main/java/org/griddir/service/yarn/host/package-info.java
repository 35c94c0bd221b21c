/** How a host installs, prepares, starts and refreshes the daemons of one service. */
@NullMarked
package org.griddir.service.yarn.host;

import org.jspecify.annotations.NullMarked;
