/** The local folders of daemons: creating them safely, and remembering which ones hold data. */
@NullMarked
package org.griddir.host.storage;

import org.jspecify.annotations.NullMarked;
