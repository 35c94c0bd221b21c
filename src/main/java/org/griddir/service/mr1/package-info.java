/** All that griddir knows of Hadoop 1's JobTracker and TaskTracker. */
@NullMarked
package org.griddir.service.mr1;

import org.jspecify.annotations.NullMarked;
