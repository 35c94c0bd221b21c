/**
 * The schema, which follows from the catalog, and the conversion between LDIF or LDAP entries and the model. It reads
 * the files that it is given, and opens no connection.
 */
@NullMarked
package org.griddir.ldif;

import org.jspecify.annotations.NullMarked;
