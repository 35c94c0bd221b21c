package org.griddir.spi.host;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.os.AtomicFile;

/** Keys and values in the state dir. A write replaces them all and survives a power cut; a checksum shows damage. */
public record StateFile(Path path) {
    private static final String FORMAT_KEY = "format";
    private static final String CHECKSUM_KEY = "sha256";
    private static final String FORMAT = "2";
    private static final String FORMAT_WITHOUT_CHECKSUM = "1";

    public boolean exists() {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    /** Empty if the file is missing, unreadable, damaged, or in a format that this version does not know. */
    public Optional<SortedMap<String, String>> read() {
        return valuesIn(content());
    }

    /** No bytes if the file is missing or unreadable. */
    public Bytes content() {
        try {
            return Bytes.of(Files.readAllBytes(path));
        } catch (IOException unusable) {
            return Bytes.of("");
        }
    }

    public static Optional<SortedMap<String, String>> valuesIn(Bytes content) {
        Properties saved = new Properties();
        try {
            saved.load(new ByteArrayInputStream(content.toArray()));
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

    public SortedMap<String, String> readOrEmpty() {
        return read().orElseGet(TreeMap::new);
    }

    public void write(SortedMap<String, String> values) throws IOException {
        Properties saved = new Properties();
        values.forEach(saved::setProperty);
        saved.setProperty(FORMAT_KEY, FORMAT);
        saved.setProperty(CHECKSUM_KEY, checksumOf(values));
        new AtomicFile(path, Access.of(0600)).write(out -> saved.store(out, null));
    }

    public void delete() throws IOException {
        if (Files.deleteIfExists(path)) {
            AtomicFile.syncFolder(path.resolveSibling("."));
        }
    }

    private static String checksumOf(SortedMap<String, String> values) {
        StringBuilder text = new StringBuilder();
        values.forEach(
                (key, value) -> text.append(key).append('\0').append(value).append('\0'));
        return Bytes.of(text.toString()).sha256();
    }
}
