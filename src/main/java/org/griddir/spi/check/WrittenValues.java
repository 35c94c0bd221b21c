package org.griddir.spi.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.Value;

/** The values of a configuration that somebody wrote, that are known, and that a key with no file name finds. */
public final class WrittenValues {
    private WrittenValues() {}

    public static List<Value> in(Configuration configuration) {
        List<Value> values = new ArrayList<>();
        for (Property property : configuration.properties()) {
            if (!property.layer().isWritten()
                    || !configuration.layout().syntaxOf(property.file()).isXml()) {
                continue;
            }
            Optional<Value> value = configuration.getIfKnown(property.key());
            if (value.isPresent() && value.get().isWritten()) {
                values.add(value.get());
            }
        }
        return values;
    }
}
