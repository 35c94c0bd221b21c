/** Connections to LDAP servers, and consistent reads from them. It touches the network and no file but its credentials. */
@NullMarked
package org.griddir.directory;

import org.jspecify.annotations.NullMarked;
