/**
 * What Hadoop expects, as tables: versions, keys and their files, daemons and ports. It reads only its own resources,
 * and is the one place that asks which version a grid runs.
 */
@NullMarked
package org.griddir.hadoop;

import org.jspecify.annotations.NullMarked;
