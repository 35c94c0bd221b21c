package org.griddir.directory;

import java.util.List;
import java.util.Optional;
import org.griddir.model.AllowedDrop;

/**
 * What a run wants to write.
 *
 * @param seen the grid as it was when the change was planned; if it is not so any more, nothing is written
 * @param author such as {@code ann@desk}
 * @param drops what hosts are to be told that they may stop using
 */
public record Change(
        StoredGrid seen, Content wanted, String author, Optional<String> message, List<AllowedDrop> drops) {
    public Change(StoredGrid seen, Content wanted, String author, Optional<String> message) {
        this(seen, wanted, author, message, List.of());
    }
}
