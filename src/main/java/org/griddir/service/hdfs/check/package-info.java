/** The rules of {@code check} for HDFS. It is pure. */
@NullMarked
package org.griddir.service.hdfs.check;

import org.jspecify.annotations.NullMarked;
