/** What HDFS, YARN and MapReduce share: core-site.xml, the launch scripts, racks and host lists. It runs no daemon. */
@NullMarked
package org.griddir.service.hadoop;

import org.jspecify.annotations.NullMarked;
