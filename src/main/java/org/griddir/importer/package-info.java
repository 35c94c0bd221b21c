/**
 * Turns the conf dirs of a running grid into a grid that renders them again. It reads those folders, and runs nothing in
 * them, writes nothing and looks up no name.
 */
@NullMarked
package org.griddir.importer;

import org.jspecify.annotations.NullMarked;
