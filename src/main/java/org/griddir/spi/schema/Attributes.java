package org.griddir.spi.schema;

import java.util.List;
import java.util.Optional;
import org.griddir.model.Role;

/** What one service adds to the schema, beyond the class that each of its roles gets. */
public interface Attributes {
    Attributes NONE = new Attributes() {};

    default List<TypedAttribute> typed() {
        return List.of();
    }

    /** The role whose groups may have a {@code hadoopNameservice}. */
    default Optional<Role> nameserviceRole() {
        return Optional.empty();
    }
}
