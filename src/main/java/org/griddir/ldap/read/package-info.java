/** What hosts, clients and reports read from a directory, in few round trips and never half of a change. It writes nothing. */
@NullMarked
package org.griddir.ldap.read;

import org.jspecify.annotations.NullMarked;
