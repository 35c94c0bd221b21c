package org.griddir.service.hadoop;

import java.math.BigDecimal;
import java.util.List;
import org.griddir.model.Group;
import org.griddir.model.Origin;
import org.griddir.spi.resolve.Resolution;

/** Gives sibling queues of a capacity scheduler equal shares where none of them has one. */
public final class EqualShares {
    private EqualShares() {}

    /** The keys are those of each sibling's capacity. */
    public static void derive(Resolution resolution, List<String> keys, Group master) {
        if (keys.stream().anyMatch(resolution.configuration()::isSet)) {
            return;
        }
        Origin origin = new Origin.Rule("equal shares, since no queue has one", master.place());
        // Hadoop adds shares up as floats, so each is a number of 64ths, which a float holds exactly.
        int partsOfOne = keys.size() > 100 ? 64 : 1;
        int parts = 100 * partsOfOne;
        for (int index = 0; index < keys.size(); index++) {
            int own = parts / keys.size() + (index < parts % keys.size() ? 1 : 0);
            String share =
                    new BigDecimal(own).divide(new BigDecimal(partsOfOne)).toPlainString();
            resolution.derive(keys.get(index), share, origin);
        }
    }
}
