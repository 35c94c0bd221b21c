/** The one detector of passwords, keys and tokens, for check, import and every report. It is pure. */
@NullMarked
package org.griddir.secret;

import org.jspecify.annotations.NullMarked;
