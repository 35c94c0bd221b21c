package org.griddir.config;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What Hadoop appends to a key so that one NameNode or ResourceManager of several has a value of its own. */
public final class KeySuffixes {
    private KeySuffixes() {}

    /** The nameservice that this host's HDFS daemons serve, where that is a single one. */
    public static Optional<String> nameservice(Configuration configuration) {
        Optional<String> stated = configuration.text("dfs.nameservice.id");
        List<String> all = configuration.list("dfs.nameservices");
        return stated.isEmpty() && all.size() == 1 ? Optional.of(all.get(0)) : stated;
    }

    public static Optional<String> nameNodeId(Configuration configuration) {
        return configuration.text("dfs.ha.namenode.id");
    }

    public static Optional<String> resourceManagerId(Configuration configuration) {
        return configuration.text("yarn.resourcemanager.ha.id");
    }

    /** The narrowest first. */
    static List<String> of(Configuration configuration) {
        List<String> suffixes = new ArrayList<>();
        Optional<String> nameservice = nameservice(configuration);
        if (nameservice.isPresent()) {
            nameNodeId(configuration).ifPresent(id -> suffixes.add("." + nameservice.get() + "." + id));
            suffixes.add("." + nameservice.get());
        }
        resourceManagerId(configuration).ifPresent(id -> suffixes.add("." + id));
        return suffixes;
    }
}
