/**
 * The rules of {@code check} that hold for all of Hadoop or for both kinds of MapReduce, and the kinds of rule that its
 * services fill with keys of their own. It is pure.
 */
@NullMarked
package org.griddir.service.hadoop.check;

import org.jspecify.annotations.NullMarked;
