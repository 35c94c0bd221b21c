/**
 * A host's Hadoop daemons: their storage, their processes and what griddir remembers of them. Whatever may act on text
 * from the directory runs as the daemon's user; root itself only creates missing folders and sends signals.
 */
@NullMarked
package org.griddir.daemon;

import org.jspecify.annotations.NullMarked;
