/** What a host does for the daemons of YARN: refreshes, draining queues and manual failover. */
@NullMarked
package org.griddir.service.yarn.host;

import org.jspecify.annotations.NullMarked;
