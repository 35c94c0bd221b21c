/** ZooKeeper: its ensemble and zoo.cfg, and how its servers are started, checked, changed and restarted. */
@NullMarked
package org.griddir.service.zookeeper;

import org.jspecify.annotations.NullMarked;
