package org.griddir.daemon;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.griddir.hadoop.Daemon;
import org.griddir.model.Failure;
import org.griddir.resolve.Held;

/** What griddir remembers between runs, in {@code STATE-DIR/daemons}. It is changed only under the {@link HostLock}. */
final class RunState {
    private static final String FORMAT = "1";
    private static final String READ = "read.";
    private static final String PART = "part.";

    /** What remains to be done once. Each is an empty file, so that it is either owed or not. */
    enum Chore {
        MAKE_ZNODE,
        ACTIVATE_NAMENODE,
        MAKE_FOLDERS,
        ACTIVATE_RESOURCEMANAGER
    }

    /** @param held what the daemon read as it started, with what it has taken since, as digests */
    record Start(String uid, Held held) {}

    private final Path folder;

    RunState(Path stateDir) {
        this.folder = folderIn(stateDir);
    }

    static Path folderIn(Path stateDir) {
        return stateDir.resolve("daemons");
    }

    /** A record that is damaged, or in a format that this version does not know, counts as none. */
    Optional<Start> startOf(Daemon daemon) {
        Path file = folder.resolve(daemon.label());
        Properties saved = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            saved.load(in);
        } catch (NoSuchFileException | IllegalArgumentException none) {
            return Optional.empty();
        } catch (IOException e) {
            throw Failure.cannot("read " + file, e);
        }
        Held held =
                new Held(under(READ, saved), new TreeSet<>(under(PART, saved).keySet()));
        return Optional.ofNullable(saved.getProperty("uid"))
                .filter(uid -> FORMAT.equals(saved.getProperty("format")))
                .map(uid -> new Start(uid, held));
    }

    void save(Daemon daemon, Start start) throws IOException {
        Properties saved = new Properties();
        saved.setProperty("format", FORMAT);
        saved.setProperty("uid", start.uid());
        start.held().values().forEach((name, digest) -> saved.setProperty(READ + name, digest));
        start.held().parts().forEach(part -> saved.setProperty(PART + part, ""));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        saved.store(text, null);
        Path next = Files.write(folder.resolve("next"), text.toByteArray());
        Files.move(next, folder.resolve(daemon.label()), StandardCopyOption.ATOMIC_MOVE);
    }

    boolean owes(Chore chore) {
        return Files.exists(markOf(chore));
    }

    void owe(Chore chore) {
        try {
            Files.write(markOf(chore), new byte[0], StandardOpenOption.CREATE, StandardOpenOption.SYNC);
        } catch (IOException e) {
            throw Failure.cannot("write " + markOf(chore), e);
        }
    }

    void settle(Chore chore) {
        try {
            Files.deleteIfExists(markOf(chore));
        } catch (IOException e) {
            throw Failure.cannot("remove " + markOf(chore), e);
        }
    }

    private static SortedMap<String, String> under(String prefix, Properties saved) {
        SortedMap<String, String> found = new TreeMap<>();
        saved.stringPropertyNames().stream()
                .filter(name -> name.startsWith(prefix))
                .forEach(name -> found.put(name.substring(prefix.length()), saved.getProperty(name)));
        return found;
    }

    private Path markOf(Chore chore) {
        return folder.resolve("owed-" + chore.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
