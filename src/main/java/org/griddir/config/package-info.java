/**
 * One view of a configuration: what the software would make of a key, and where the value came from. It is pure, and
 * nothing else fills in a reference, splits a list or reads a switch.
 */
@NullMarked
package org.griddir.config;

import org.jspecify.annotations.NullMarked;
