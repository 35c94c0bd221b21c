/** Processes, users and files of this machine, with one way to do each thing. It knows nothing of Hadoop. */
@NullMarked
package org.griddir.os;

import org.jspecify.annotations.NullMarked;
