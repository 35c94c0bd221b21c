/**
 * The typed attributes that one service adds to the LDAP schema. They are plain data, from which the schema files and
 * the reader and writer of LDIF follow.
 */
@NullMarked
package org.griddir.spi.schema;

import org.jspecify.annotations.NullMarked;
