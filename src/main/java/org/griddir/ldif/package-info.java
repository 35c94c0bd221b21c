/**
 * The schema, and the way between LDIF or LDAP entries and the model. It reads the files that it is given, and never a
 * server.
 */
@NullMarked
package org.griddir.ldif;

import org.jspecify.annotations.NullMarked;
