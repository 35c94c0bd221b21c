package org.griddir.daemon;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Value;
import org.griddir.hadoop.Keys;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.os.ProgramResult;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsKey;
import org.griddir.spi.daemon.Launch;

/** The folders in a new HDFS that only its superuser can make, and that other users' daemons and jobs cannot do without. */
final class HdfsFolders {
    private static final Pattern IN_HDFS = Pattern.compile("(?:hdfs:(?://[^/]*)?)?(/[\\w.=@+/-]*[\\w=@+-])/*");

    private final Host host;
    private final SortedMap<String, String> owners = new TreeMap<>();
    private final SortedSet<String> shared = new TreeSet<>(Set.of("/tmp"));

    HdfsFolders(Host host) {
        this.host = host;
    }

    /** Each step is a JVM, so folders that need the same step share it. */
    ProgramResult make() {
        HadoopVersion version = host.config().version();
        list();
        SortedSet<String> all = new TreeSet<>(shared);
        all.addAll(owners.keySet());
        // Hadoop 1 calls a folder that exists an error; one that is still missing fails the next steps.
        shell(Launch.makeFolders(version), all);
        ProgramResult outcome = shell(List.of("-chmod", Launch.sharedMode(version)), shared);
        SortedMap<String, List<String>> byOwner = new TreeMap<>();
        owners.forEach((path, owner) ->
                byOwner.computeIfAbsent(owner, name -> new ArrayList<>()).add(path));
        byOwner.remove(host.accounts().nameFor(HdfsDaemons.NAME_NODE));
        for (Map.Entry<String, List<String>> owned : byOwner.entrySet()) {
            outcome = outcome.succeeded() ? shell(List.of("-chown", owned.getKey()), owned.getValue()) : outcome;
        }
        if (outcome.succeeded()) {
            host.progress().result(HdfsDaemons.NAME_NODE, "made " + String.join(", ", all) + " in HDFS");
        }
        return outcome;
    }

    private void list() {
        Grid grid = host.config().grid();
        for (HdfsKey key : HdfsKey.values()) {
            String user = host.accounts().nameFor(key.owner());
            for (Group group : grid.groupsWith(key.role())) {
                group.hosts().names().stream()
                        .limit(1)
                        .map(master -> Resolver.resolve(grid, master, Machine.ELSEWHERE, new Problems()))
                        .flatMap(master -> master.configuration().readBy(user).get(key.key()).map(Value::text).stream())
                        .map(value -> IN_HDFS.matcher(value.strip()))
                        .filter(Matcher::matches)
                        .forEach(path -> add(key, path.group(1), user));
            }
        }
    }

    private void add(HdfsKey key, String path, String user) {
        owners.put(path, user);
        String parent = path.substring(0, path.lastIndexOf('/'));
        if (key.use() == HdfsKey.Use.SHARED) {
            shared.add(path);
        } else if (key.use() == HdfsKey.Use.REMADE && !parent.isEmpty() && !shared.contains(parent)) {
            owners.put(parent, user);
        }
    }

    private ProgramResult shell(List<String> action, Collection<String> paths) {
        Launch shell = Launch.fileSystemShell()
                .with(
                        "-D",
                        Keys.spell("fs.permissions.umask-mode", host.config().version()) + "=022")
                .with(host.peers()
                        .ownFileSystem()
                        .map(uri -> List.of("-fs", uri))
                        .orElse(List.of()));
        return new AdminTools(host, HdfsDaemons.NAME_NODE)
                .run(shell.with(action).with(List.copyOf(paths)));
    }
}
