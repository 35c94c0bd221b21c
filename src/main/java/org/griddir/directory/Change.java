package org.griddir.directory;

import java.util.Optional;

/**
 * What a run wants to write.
 *
 * @param seen the grid as it was when the change was planned; if it is not so any more, nothing is written
 * @param author such as {@code ann@desk}
 */
public record Change(StoredGrid seen, Content wanted, String author, Optional<String> message) {}
