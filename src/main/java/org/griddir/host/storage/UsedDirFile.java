package org.griddir.host.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.service.Catalog;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.host.StateFile;
import org.griddir.spi.host.StateFolder;
import org.griddir.spi.host.UsedDir;

/** The stored list of used dirs. An entry is {@code DAEMON PATH = REVISION used|listed allowed|guarded GRID}. */
record UsedDirFile(StateFolder state) {
    private static final Pattern ENTRY =
            Pattern.compile("(\\w+) (/[^\0]*)\0(\\d{1,18}) (used|listed) (allowed|guarded) (.+)");

    StateFile file() {
        return state.file("storage");
    }

    /** Empty if the file is missing or damaged. */
    Optional<List<UsedDir>> read() {
        return file().read().map(UsedDirFile::parse);
    }

    void write(List<UsedDir> dirs) throws IOException {
        SortedMap<String, String> values = new TreeMap<>();
        for (UsedDir dir : dirs) {
            values.put(
                    dir.daemon().name() + " " + dir.path(),
                    dir.revision()
                            + (dir.used() ? " used" : " listed")
                            + (dir.dropAllowed() ? " allowed " : " guarded ")
                            + dir.grid());
        }
        if (!file().read().equals(Optional.of(values))) {
            state.create();
            file().write(values);
        }
    }

    private static List<UsedDir> parse(SortedMap<String, String> values) {
        List<UsedDir> dirs = new ArrayList<>();
        for (Map.Entry<String, String> value : values.entrySet()) {
            Matcher entry = ENTRY.matcher(value.getKey() + "\0" + value.getValue());
            Optional<Daemon> daemon = entry.matches() ? Catalog.daemon(entry.group(1)) : Optional.empty();
            if (daemon.isPresent()) {
                dirs.add(new UsedDir(
                        daemon.get(),
                        Path.of(entry.group(2)),
                        entry.group(6),
                        Long.parseLong(entry.group(3)),
                        entry.group(4).equals("used"),
                        entry.group(5).equals("allowed")));
            }
        }
        return dirs;
    }
}
