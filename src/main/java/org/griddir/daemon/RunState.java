package org.griddir.daemon;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.hadoop.Daemon;
import org.griddir.model.Bytes;
import org.griddir.model.Failure;
import org.griddir.resolve.HostConfig;

/** What griddir remembers between runs, in {@code STATE-DIR/daemons}. It is changed only under the {@link HostLock}. */
final class RunState {
    private static final String FORMAT = "1";
    private static final String READ = "read.";

    /** What remains to be done once. Each is an empty file, so that it is either owed or not. */
    enum Chore {
        MAKE_ZNODE,
        ACTIVATE_NAMENODE,
        MAKE_FOLDERS,
        ACTIVATE_RESOURCEMANAGER
    }

    /** @param read a digest of each setting that the daemon read as it started; no value, since some are secret */
    record Start(String uid, SortedMap<String, String> read) {
        static Start of(String uid, Daemon daemon, HostConfig config) {
            SortedMap<String, String> read = new TreeMap<>(config.readAtStartBy(daemon));
            read.replaceAll((name, value) -> Bytes.of(value).sha256());
            return new Start(uid, read);
        }

        List<String> differencesFrom(Start other) {
            return Stream.concat(read.keySet().stream(), other.read.keySet().stream())
                    .filter(name -> !Objects.equals(read.get(name), other.read.get(name)))
                    .distinct()
                    .sorted()
                    .toList();
        }
    }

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
        SortedMap<String, String> read = new TreeMap<>();
        saved.stringPropertyNames().stream()
                .filter(name -> name.startsWith(READ))
                .forEach(name -> read.put(name.substring(READ.length()), saved.getProperty(name)));
        return Optional.ofNullable(saved.getProperty("uid"))
                .filter(uid -> FORMAT.equals(saved.getProperty("format")))
                .map(uid -> new Start(uid, read));
    }

    void save(Daemon daemon, Start start) throws IOException {
        Properties saved = new Properties();
        saved.setProperty("format", FORMAT);
        saved.setProperty("uid", start.uid());
        start.read().forEach((name, digest) -> saved.setProperty(READ + name, digest));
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

    private Path markOf(Chore chore) {
        return folder.resolve("owed-" + chore.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
