/**
 * What a grid is: groups of hosts, their roles and what is declared on them, each value with its origin. Everything
 * here is plain data that touches no file, clock or server and uses no other package.
 */
@NullMarked
package org.griddir.model;

import org.jspecify.annotations.NullMarked;
