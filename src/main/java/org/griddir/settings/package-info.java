/**
 * griddir's own settings, from flags, variables and griddir.conf. It reads only that file and asks who the user is; the
 * environment is passed in.
 */
@NullMarked
package org.griddir.settings;

import org.jspecify.annotations.NullMarked;
