package org.griddir.model;

/**
 * A storage directory that some hosts may stop using, because a change was applied with {@code --allow}.
 *
 * @param directory an absolute path, in which {@code *} stands for any part of a name and {@code ${griddir.hostname}}
 *     for the host
 */
public record AllowedDrop(String directory, HostSet hosts) {}
