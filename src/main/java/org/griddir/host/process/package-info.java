/** The processes of daemons: finding them, their users, their start commands and their logs. */
@NullMarked
package org.griddir.host.process;

import org.jspecify.annotations.NullMarked;
