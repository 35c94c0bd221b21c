/** The command line. Each command reads its arguments, calls the package that does the work, and prints the result. */
@NullMarked
package org.griddir.cli;

import org.jspecify.annotations.NullMarked;
