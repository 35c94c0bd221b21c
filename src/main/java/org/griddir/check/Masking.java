package org.griddir.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.secret.SecretReferences;
import org.griddir.secret.Secrets;

/**
 * Turns each secret, and each value that the host decides, into a reference that cannot be filled in. No rule can then
 * judge or print it, even through another key.
 */
final class Masking {
    private static final String UNKNOWN = "${unknown}";
    private static final String ANY_USER = "USER";

    private Masking() {}

    static Configuration apply(Configuration configuration) {
        SecretReferences references = new SecretReferences();
        for (Property property : configuration.properties()) {
            references.add(property.key(), property.value());
        }
        Set<String> usedAsSecrets = references.secretNames();
        List<Property> masked = new ArrayList<>();
        for (Property property : configuration.properties()) {
            masked.add(mask(property, usedAsSecrets));
        }
        return configuration.withProperties(masked).readBy(ANY_USER);
    }

    private static Property mask(Property property, Set<String> usedAsSecrets) {
        String shown = Secrets.shown(property.key(), property.value(), usedAsSecrets);
        if (property.isDecidedOnTheHost() || shown.equals(Secrets.HIDDEN)) {
            return property.withValue(UNKNOWN);
        }
        if (shown.equals(property.value())) {
            return property;
        }
        // The rest is still judged, so what stands in for the secret must be valid in a URI.
        return property.withValue(shown.replace(Secrets.HIDDEN, "hidden"));
    }
}
