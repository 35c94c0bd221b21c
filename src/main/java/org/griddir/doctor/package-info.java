/**
 * Checks this machine for what breaks grids: names, ports, versions, storage, limits and setuid programs. It changes
 * nothing, and runs nothing from the directory but as a daemon's user.
 */
@NullMarked
package org.griddir.doctor;

import org.jspecify.annotations.NullMarked;
