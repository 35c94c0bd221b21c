/**
 * The commit protocol of docs/write-protocol.md, pruning, and the reads that a writer plans from. It is the only package
 * that writes to a directory.
 */
@NullMarked
package org.griddir.ldap.write;

import org.jspecify.annotations.NullMarked;
