/**
 * The embedded directory: a small LDAP server that keeps one base in memory and, if asked to, in a folder of LDIF. It
 * listens where it is told to, and writes only in that folder.
 */
@NullMarked
package org.griddir.ldap.server;

import org.jspecify.annotations.NullMarked;
