package org.griddir.daemon;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.model.Bytes;

/** Keys and values in the state dir. A write replaces them all and survives a power cut; a checksum shows damage. */
record StateFile(Path folder, String name) {
    private static final String FORMAT_KEY = "format";
    private static final String CHECKSUM_KEY = "sha256";
    private static final String FORMAT = "2";
    private static final String FORMAT_WITHOUT_CHECKSUM = "1";

    Path path() {
        return folder.resolve(name);
    }

    boolean exists() {
        return Files.exists(path(), LinkOption.NOFOLLOW_LINKS);
    }

    /** Empty if the file is missing, unreadable, damaged, or in a format that this version does not know. */
    Optional<SortedMap<String, String>> read() {
        Properties saved = new Properties();
        try (InputStream in = Files.newInputStream(path())) {
            saved.load(in);
        } catch (IOException | IllegalArgumentException unusable) {
            return Optional.empty();
        }
        SortedMap<String, String> values = new TreeMap<>();
        for (String key : saved.stringPropertyNames()) {
            values.put(key, saved.getProperty(key));
        }
        String format = values.remove(FORMAT_KEY);
        String checksum = values.remove(CHECKSUM_KEY);
        if (FORMAT_WITHOUT_CHECKSUM.equals(format)
                || (FORMAT.equals(format) && checksumOf(values).equals(checksum))) {
            return Optional.of(values);
        }
        return Optional.empty();
    }

    void write(SortedMap<String, String> values) throws IOException {
        Properties saved = new Properties();
        values.forEach(saved::setProperty);
        saved.setProperty(FORMAT_KEY, FORMAT);
        saved.setProperty(CHECKSUM_KEY, checksumOf(values));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        saved.store(text, null);
        Path next = Files.createTempFile(folder, "next", "");
        try {
            Files.write(next, text.toByteArray(), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(next, path(), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(next);
        }
        syncFolder();
    }

    void delete() throws IOException {
        if (Files.deleteIfExists(path())) {
            syncFolder();
        }
    }

    private void syncFolder() throws IOException {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        }
    }

    private static String checksumOf(SortedMap<String, String> values) {
        StringBuilder text = new StringBuilder();
        values.forEach(
                (key, value) -> text.append(key).append('\0').append(value).append('\0'));
        return Bytes.of(text.toString()).sha256();
    }
}
