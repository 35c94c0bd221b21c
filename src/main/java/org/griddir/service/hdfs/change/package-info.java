/** The changes that would cut HDFS off from its metadata, journal or blocks. It only reads grids and has no I/O. */
@NullMarked
package org.griddir.service.hdfs.change;

import org.jspecify.annotations.NullMarked;
