package org.griddir.service.yarn.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.service.hadoop.check.TaskKind;
import org.griddir.spi.check.Amount;
import org.griddir.spi.check.CheckedHost;

/** What a container is measured in, with the keys that limit it. */
enum ContainerResource {
    MEMORY("MB", "mb", "memory-mb", 8192),
    CORES("cores", "vcores", "cpu-vcores", 8);

    private final String unit;
    private final String limitSuffix;
    private final String nodeKey;
    private final long nodeDefault;

    ContainerResource(String unit, String limitSuffix, String nodeSuffix, long nodeDefault) {
        this.unit = unit;
        this.limitSuffix = limitSuffix;
        this.nodeKey = "yarn.nodemanager.resource." + nodeSuffix;
        this.nodeDefault = nodeDefault;
    }

    String nodeKey() {
        return nodeKey;
    }

    String withUnit(Amount amount) {
        return amount.number() + " " + unit;
    }

    Optional<Amount> minimum(Configuration master) {
        return Amount.positive(master, "yarn.scheduler.minimum-allocation-" + limitSuffix);
    }

    Optional<Amount> maximum(Configuration master) {
        return Amount.positive(master, "yarn.scheduler.maximum-allocation-" + limitSuffix);
    }

    Optional<Amount> askedBy(TaskKind task, Configuration job) {
        return this == MEMORY ? task.container(job) : task.cores(job);
    }

    /** Empty where the NodeManager, or tuning, measures its host. */
    Optional<Amount> offeredBy(CheckedHost node) {
        Optional<Amount> stated = Amount.of(node.configuration(), nodeKey);
        if (stated.isEmpty() || stated.get().number() != -1) {
            return stated;
        }
        if (node.configuration().isTrue("yarn.nodemanager.resource.detect-hardware-capabilities")) {
            return Optional.empty();
        }
        return Optional.of(new Amount(nodeDefault, stated.get().value()));
    }

    /** Empty unless the size of every node is known. */
    Optional<Amount> offeredByLargest(List<CheckedHost> nodes) {
        Optional<Amount> largest = Optional.empty();
        for (CheckedHost node : nodes) {
            Optional<Amount> offered = offeredBy(node);
            if (offered.isEmpty()) {
                return offered;
            }
            if (largest.isEmpty() || offered.get().exceeds(largest.get())) {
                largest = offered;
            }
        }
        return largest;
    }
}
