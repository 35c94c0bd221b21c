/**
 * Works out what one host or client gets from a grid: layers, derived values and tuning, each value with its origin.
 * It is pure: what it must know of a machine is passed in.
 */
@NullMarked
package org.griddir.resolve;

import org.jspecify.annotations.NullMarked;
