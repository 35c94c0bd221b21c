/**
 * What a service tells the engines. Each package below holds the types through which one engine and the services talk.
 * Nothing here knows any particular service.
 */
@NullMarked
package org.griddir.spi;

import org.jspecify.annotations.NullMarked;
