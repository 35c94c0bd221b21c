/** Text and JSON for people and programs. It formats what other packages found, and decides nothing. */
@NullMarked
package org.griddir.report;

import org.jspecify.annotations.NullMarked;
