package org.griddir.service.hadoop;

import java.util.List;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.spi.change.ChangeContext;
import org.griddir.spi.change.ChangeRules;
import org.griddir.spi.change.ChangeWarning;
import org.griddir.spi.change.Refusal;

/** Warns of a change that every part of Hadoop feels. */
final class HadoopChangeRules implements ChangeRules {
    @Override
    public List<ChangeWarning> warnings(ChangeContext change, List<Refusal> refusals) {
        HadoopVersion old = HadoopVersion.of(change.before());
        HadoopVersion now = HadoopVersion.of(change.after());
        if (old == now) {
            return List.of();
        }
        return List.of(new ChangeWarning(
                "version-changed",
                HostSet.EMPTY,
                "the grid goes from Hadoop " + old + " to Hadoop " + now + ", and hosts with Hadoop " + old
                        + " will refuse to boot. If that is not meant, set hadoopVersion: " + old));
    }
}
