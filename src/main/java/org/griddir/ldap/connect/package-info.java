/**
 * Open, bound connections to LDAP servers: URLs, DNS, TLS, binds, failover, and errors in plain words. It touches the
 * network, and reads credentials and this machine's names.
 */
@NullMarked
package org.griddir.ldap.connect;

import org.jspecify.annotations.NullMarked;
