package org.griddir.check;

import java.util.List;
import java.util.stream.Stream;
import org.griddir.model.Group;

/** A JobTracker or ResourceManager with its workers and its clients. */
record JobCluster(Group group, Host master, List<Host> workers, Conf client) {
    Conf conf() {
        return master.conf();
    }

    /** What a job that sets nothing itself runs with, wherever it is submitted and wherever it runs. */
    List<Conf> jobs() {
        if (workers.isEmpty()) {
            return List.of(client, conf());
        }
        return workers.stream()
                .map(Host::conf)
                .flatMap(worker -> Stream.of(client.withFinalsOf(worker), conf().withFinalsOf(worker), worker))
                .distinct()
                .toList();
    }
}
