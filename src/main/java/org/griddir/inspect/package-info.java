/**
 * Answers to an operator's questions: why a host has a value, what a grid is made of, and which hosts it has. It only
 * reads, and hides secrets before anything is formatted.
 */
@NullMarked
package org.griddir.inspect;

import org.jspecify.annotations.NullMarked;
