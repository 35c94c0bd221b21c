/**
 * Finds what is wrong with a grid before it reaches a host. It runs each service's rules, and those that hold for any
 * daemon, over what each kind of host would get. It is pure: it asks no host, file or name server.
 */
@NullMarked
package org.griddir.check;

import org.jspecify.annotations.NullMarked;
