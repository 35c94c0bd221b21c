/**
 * What a service tells {@code importer} and {@code compare}: which of its roles a grid's conf dirs show, and which of
 * its derived keys and files change nothing. It is pure, and knows no particular service.
 */
@NullMarked
package org.griddir.spi.importer;

import org.jspecify.annotations.NullMarked;
