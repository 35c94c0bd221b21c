package org.griddir.service.hdfs.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.griddir.spi.host.DirContents;

/** What HDFS keeps in its storage dirs. Files are given by their path within the dir, with their size. */
final class StorageLayout {
    /** The subdirectories that hold the data, also during an upgrade, a rollback or a checkpoint. */
    private static final List<String> DATA_FOLDERS = List.of(
            "current",
            "previous",
            "previous.tmp",
            "removed.tmp",
            "finalized.tmp",
            "lastcheckpoint.tmp",
            "previous.checkpoint");

    /** Files of which a name dir has one, and a data dir none. */
    private static final List<String> NAME_DIR_MARKS = List.of("current/seen_txid", "current/fstime");

    private static final Pattern WITHOUT_USER_DATA = Pattern.compile("in_use\\.lock|(current|previous(\\.tmp)?)/"
            + "(VERSION|seen_txid|fstime|fsimage_0+(\\.md5)?|fsimage\\.ckpt_\\d+(\\.md5)?)(\\.tmp)?");
    private static final Pattern IMAGE = Pattern.compile("(current|previous(\\.tmp)?)/fsimage_\\d+(\\.md5(\\.tmp)?)?");

    /** Hadoop 1 uses the same names for full and empty files. These are the largest sizes of the empty ones. */
    private static final Map<String, Integer> EMPTY_IN_ONE =
            Map.of("current/fsimage", 160, "current/edits", 4, "image/fsimage", 160);

    private StorageLayout() {}

    static boolean holdsData(Path dir) {
        return DATA_FOLDERS.stream().anyMatch(name -> !DirContents.isEmpty(dir.resolve(name)));
    }

    static boolean isNameDir(Path dir) {
        return NAME_DIR_MARKS.stream().map(dir::resolve).anyMatch(Files::exists);
    }

    /** Whether a format writes such a file, and it holds nothing that a user stored. */
    static boolean isLeftByFormat(String file, long size) {
        return WITHOUT_USER_DATA.matcher(file).matches() || size <= EMPTY_IN_ONE.getOrDefault(file, -1);
    }

    /** Whether it is part of an image, such as a standby copies from its partner. */
    static boolean isImage(String file) {
        return IMAGE.matcher(file).matches();
    }

    /** Whether a NameNode can start from dirs with these files. */
    static boolean isFormatted(List<Set<String>> dirs) {
        return dirs.stream().allMatch(files -> files.contains("current/VERSION"))
                && dirs.stream().anyMatch(StorageLayout::hasWholeImage);
    }

    private static boolean hasWholeImage(Set<String> files) {
        return files.contains("current/fsimage")
                || files.stream().anyMatch(file -> isImage(file) && files.contains(file + ".md5"));
    }
}
