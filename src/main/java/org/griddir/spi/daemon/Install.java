package org.griddir.spi.daemon;

/**
 * A product that a host may install apart from Hadoop.
 *
 * @param name the setting {@code NAME-home} gives its folder
 * @param description that setting's help
 */
public record Install(String name, String description) {}
