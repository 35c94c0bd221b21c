package org.griddir.service.hdfs.host;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.hadoop.Keys;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.os.ProgramResult;
import org.griddir.service.hadoop.host.AdminTools;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.hdfs.HdfsCommands;
import org.griddir.spi.daemon.FileSystemFolder;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.host.LocalDaemon;

/** The folders in a new HDFS that only its superuser can make, and that other users' daemons and jobs cannot do without. */
final class HdfsFolders {
    private static final Pattern IN_HDFS = Pattern.compile("(?:hdfs:(?://[^/]*)?)?(/[\\w.=@+/-]*[\\w=@+-])/*");

    private final LocalDaemon nameNode;
    private final HadoopVersion version;
    private final SortedMap<String, String> ownerByPath = new TreeMap<>();
    private final SortedSet<String> shared = new TreeSet<>(Set.of("/tmp"));

    HdfsFolders(LocalDaemon nameNode) {
        this.nameNode = nameNode;
        this.version = nameNode.config().version();
        for (LocalDaemon owner : nameNode.all()) {
            for (FileSystemFolder folder : owner.daemon().fileSystemFolders()) {
                addAsEachMasterHasIt(folder, owner.userName());
            }
        }
    }

    /** Each step is a JVM, so folders that need the same step share it. */
    ProgramResult make() {
        SortedSet<String> all = new TreeSet<>(shared);
        all.addAll(ownerByPath.keySet());
        // Hadoop 1 calls a folder that exists an error; one that is still missing fails the next steps.
        runShell(HdfsCommands.makeFolders(version), all);
        // Hadoop 1 has no sticky bit.
        ProgramResult result = runShell(List.of("-chmod", version == HadoopVersion.ONE ? "777" : "1777"), shared);
        SortedMap<String, List<String>> pathsByOwner = new TreeMap<>();
        ownerByPath.forEach((path, owner) ->
                pathsByOwner.computeIfAbsent(owner, name -> new ArrayList<>()).add(path));
        pathsByOwner.remove(nameNode.userName());
        for (Map.Entry<String, List<String>> owned : pathsByOwner.entrySet()) {
            if (result.succeeded()) {
                result = runShell(List.of("-chown", owned.getKey()), owned.getValue());
            }
        }
        if (result.succeeded()) {
            nameNode.reporter().result(nameNode.daemon(), "made " + String.join(", ", all) + " in HDFS");
        }
        return result;
    }

    private void addAsEachMasterHasIt(FileSystemFolder folder, String user) {
        Grid grid = nameNode.config().grid();
        for (Group group : grid.groupsWith(folder.readBy())) {
            if (group.hosts().isEmpty()) {
                continue;
            }
            HostConfig master = nameNode.resolve(grid, group.hosts().names().get(0));
            Matcher path = IN_HDFS.matcher(
                    master.configuration().readBy(user).text(folder.key()).orElse(""));
            if (path.matches()) {
                add(path.group(1), folder.use(), user);
            }
        }
    }

    private void add(String path, FileSystemFolder.Use use, String user) {
        ownerByPath.put(path, user);
        String parent = path.substring(0, path.lastIndexOf('/'));
        if (use == FileSystemFolder.Use.SHARED) {
            shared.add(path);
        } else if (use == FileSystemFolder.Use.REMADE && !parent.isEmpty() && !shared.contains(parent)) {
            ownerByPath.put(parent, user);
        }
    }

    private ProgramResult runShell(List<String> action, Collection<String> paths) {
        Launch shell =
                new Launch("hadoop", List.of("fs", "-D", Keys.spell("fs.permissions.umask-mode", version) + "=022"));
        Optional<String> fileSystem = new HdfsAddresses(nameNode.configuration()).ownFileSystem();
        if (fileSystem.isPresent()) {
            shell = shell.with("-fs", fileSystem.get());
        }
        return new AdminTools(nameNode).run(shell.with(action).with(List.copyOf(paths)));
    }
}
