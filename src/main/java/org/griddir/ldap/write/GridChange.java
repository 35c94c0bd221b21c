package org.griddir.ldap.write;

import java.util.List;
import java.util.Optional;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.model.AllowedDrop;

/**
 * What a run wants to write.
 *
 * @param expected the grid as it was when the change was planned; if it is not so any more, nothing is written
 * @param author such as {@code ann@desk}
 * @param drops what hosts are to be told that they may stop using
 */
public record GridChange(
        StoredGrid expected, GridContent wanted, String author, Optional<String> message, List<AllowedDrop> drops) {
    public GridChange(StoredGrid expected, GridContent wanted, String author, Optional<String> message) {
        this(expected, wanted, author, message, List.of());
    }
}
