/**
 * What a service's rules for {@code check} are written with: the subjects that they judge, and shared wording. It is
 * pure.
 */
@NullMarked
package org.griddir.spi.check;

import org.jspecify.annotations.NullMarked;
