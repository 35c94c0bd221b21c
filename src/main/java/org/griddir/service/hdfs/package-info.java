/** All that griddir knows of HDFS. */
@NullMarked
package org.griddir.service.hdfs;

import org.jspecify.annotations.NullMarked;
