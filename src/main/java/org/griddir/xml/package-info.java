/**
 * Reads Hadoop's XML configuration files as Hadoop does. It opens the file that it is given and the local files which
 * that includes, and never the network.
 */
@NullMarked
package org.griddir.xml;

import org.jspecify.annotations.NullMarked;
