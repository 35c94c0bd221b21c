/**
 * How a grid and its history lie in a directory: entries, revision records, seals and tombstones, and the searches that
 * see them consistently. Readers and writers share it. It searches on a connection that it is given, and writes nothing.
 */
@NullMarked
package org.griddir.ldap.store;

import org.jspecify.annotations.NullMarked;
