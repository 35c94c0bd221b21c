package org.griddir.service.hdfs.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.model.Failure;
import org.griddir.os.ProcFiles;
import org.griddir.os.ProgramResult;
import org.griddir.spi.host.LocalDaemon;
import org.griddir.spi.host.StateFile;

/**
 * The record that a format has begun in name dirs that were empty. It outlasts a run that is killed, so that the next
 * can tell that run's files from a file system.
 */
final class FormatRecord {

    /** Stands for the files of a dir that cannot be listed. No format leaves it, so nothing is removed. */
    private static final Map<String, Long> UNREADABLE = Map.of("", 0L);

    enum Stage {
        /** No format was interrupted, or its dirs have since been put to use. */
        NONE,
        PARTIAL,
        COMPLETE
    }

    private final LocalDaemon nameNode;
    private final StateFile file;

    FormatRecord(LocalDaemon nameNode) {
        this.nameNode = nameNode;
        this.file = nameNode.state().formatRecord();
    }

    void write(List<Path> emptyDirs) {
        SortedMap<String, String> values = new TreeMap<>();
        emptyDirs.forEach(dir -> values.put(dir.toString(), ""));
        try {
            file.write(values);
        } catch (IOException e) {
            throw Failure.cannot("write " + file.path(), e);
        }
    }

    void delete() {
        try {
            file.delete();
        } catch (IOException e) {
            throw Failure.cannot("remove " + file.path(), e);
        }
    }

    List<Path> dirs() {
        return file.readOrEmpty().keySet().stream().map(Path::of).toList();
    }

    /** How far an interrupted format got. Hadoop's part of it goes on when griddir is killed, so this waits for that. */
    Stage awaitInterrupted() {
        if (dirs().isEmpty()) {
            return Stage.NONE;
        }
        nameNode.awaitFormatters();
        List<Map<String, Long>> files = dirs().stream().map(this::filesIn).toList();
        if (nameNode.isRunning() || !areFromFormat(files, true)) {
            return Stage.NONE;
        }
        if (StorageLayout.isFormatted(files.stream().map(Map::keySet).toList())) {
            return Stage.COMPLETE;
        }
        // An image with files in it may be a backup that someone has put there since.
        return areFromFormat(files, false) ? Stage.PARTIAL : Stage.NONE;
    }

    /** Empties the dirs again, and returns whether it could. It removes nothing if a NameNode has written in any. */
    boolean undo() {
        List<Path> dirs = dirs();
        List<Map<String, Long>> files = dirs.stream().map(this::filesIn).toList();
        if (!areFromFormat(files, true)) {
            return false;
        }
        boolean emptied = true;
        for (int index = 0; index < dirs.size(); index++) {
            if (Files.exists(dirs.get(index))) {
                emptied &= remove(dirs.get(index), files.get(index).keySet());
            }
        }
        if (emptied) {
            delete();
        }
        return emptied;
    }

    private static boolean areFromFormat(List<Map<String, Long>> dirs, boolean withCopiedImages) {
        return dirs.stream()
                .flatMap(files -> files.entrySet().stream())
                .allMatch(file -> StorageLayout.isLeftByFormat(file.getKey(), file.getValue())
                        || (withCopiedImages && StorageLayout.isImage(file.getKey())));
    }

    private Map<String, Long> filesIn(Path dir) {
        Map<String, Long> sizes = new TreeMap<>();
        if (Files.notExists(dir)) {
            return sizes;
        }
        ProgramResult found = nameNode.user().run("find", dir + "/", "!", "-type", "d", "-printf", "%s %P\\0");
        if (!found.succeeded()) {
            return UNREADABLE;
        }
        for (String line : ProcFiles.split(found.output())) {
            String[] sizeAndName = line.split(" ", 2);
            sizes.put(sizeAndName[1], Long.parseLong(sizeAndName[0]));
        }
        return sizes;
    }

    private boolean remove(Path dir, Set<String> files) {
        List<String> command = new ArrayList<>(List.of("rm", "-f", "--"));
        files.forEach(name -> command.add(dir.resolve(name).toString()));
        return nameNode.user().program(command, Map.of()).run().succeeded()
                && nameNode.user()
                        .run("find", dir + "/", "-mindepth", "1", "-type", "d", "-delete")
                        .succeeded();
    }
}
