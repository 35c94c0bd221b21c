package org.griddir.config;

import java.util.List;
import org.griddir.model.Origin;
import org.griddir.model.Setting;

/**
 * One property of one file, as it is written there.
 *
 * @param overridden the declarations that it beat, lowest first
 */
public record Property(
        String file, String key, String value, boolean isFinal, Layer layer, Origin origin, List<Setting> overridden) {
    /** The value of what depends on a host's hardware, as seen from elsewhere. */
    public static final String DECIDED_ON_THE_HOST = "decided on the host";

    public Property {
        overridden = List.copyOf(overridden);
    }

    /** {@code FILE:key}, under which a {@link Configuration} finds exactly this property. */
    public String name() {
        return file + ":" + key;
    }

    public Property asFinal() {
        return new Property(file, key, value, true, layer, origin, overridden);
    }

    public Property withValue(String newValue) {
        return new Property(file, key, newValue, isFinal, layer, origin, overridden);
    }

    public boolean isDecidedOnTheHost() {
        return layer == Layer.TUNED && value.equals(DECIDED_ON_THE_HOST);
    }
}
