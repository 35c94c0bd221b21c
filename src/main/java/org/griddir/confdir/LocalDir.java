package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Setting;
import org.griddir.model.Sizes;
import org.griddir.resolve.LocalLayer;
import org.griddir.service.Catalog;
import org.griddir.xml.HadoopXml;
import org.griddir.xml.XmlProperty;

/**
 * What a host keeps for itself, outside the directory.
 *
 * @param folders its subfolders by name, which the conf dir links to
 */
public record LocalDir(LocalLayer layer, Map<String, Path> folders) {
    private static final long MAX_FILE_SIZE = 16 * Sizes.MEGABYTE;

    /** Reads the local dir for the sake of the given conf dir. One that does not exist is empty. */
    public static LocalDir read(Path dir, Path confDir, HadoopVersion version, Consumer<String> notes) {
        List<LocalLayer.XmlFile> xmlFiles = new ArrayList<>();
        List<ConfigFile> files = new ArrayList<>();
        Map<String, Path> folders = new TreeMap<>();
        try {
            for (Path path : entriesOf(dir, confDir)) {
                if (Files.isDirectory(path)) {
                    folders.put(nameOf(path), path);
                    continue;
                }
                Optional<HadoopXml> xml = HadoopXml.read(requireReadable(path), Catalog.layout(version));
                if (xml.isPresent()) {
                    xmlFiles.add(properties(path, xml.get(), confDir, notes));
                } else {
                    files.add(wholeFile(path, confDir, notes));
                }
            }
        } catch (IOException e) {
            throw Failure.cannot("read the local dir " + dir, e);
        }
        return new LocalDir(new LocalLayer(xmlFiles, files), folders);
    }

    private static List<Path> entriesOf(Path dir, Path confDir) throws IOException {
        if (dir.startsWith(confDir) || confDir.startsWith(dir)) {
            throw new IOException("it overlaps the conf dir " + confDir + ". Give each a folder of its own.");
        }
        if (Files.exists(dir) && !Files.isDirectory(dir)) {
            throw new IOException("it is not a folder");
        }
        List<Path> entries = new ArrayList<>();
        for (String name : FileTree.namesIn(dir)) {
            boolean isEditorFile = name.startsWith(".") || name.startsWith("#") || name.endsWith("~");
            if (isEditorFile) {
                continue;
            }
            if (!ConfigFile.isPlainName(name)) {
                throw new IOException("\"" + name + "\" cannot be the name of a file in a conf dir. Rename it.");
            }
            entries.add(dir.resolve(name));
        }
        return entries;
    }

    private static Path requireReadable(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + " is not a regular file, nor a link to one");
        }
        if (Files.size(file) > MAX_FILE_SIZE) {
            throw new IOException(file + " is larger than 16 MB");
        }
        return file;
    }

    private static LocalLayer.XmlFile properties(Path file, HadoopXml xml, Path confDir, Consumer<String> notes)
            throws IOException {
        xml.warnings().forEach(warning -> notes.accept(warning.toString()));
        Access access = EffectiveAccess.of(file, confDir);
        for (Path included : xml.included()) {
            access = EffectiveAccess.intersection(access, EffectiveAccess.of(included, confDir));
        }
        if (readersOf(access) != readersOf(UnixAttributes.accessOf(file.toRealPath()))) {
            notes.accept(nameOf(file) + " gets mode 0" + Integer.toOctalString(access.mode())
                    + ", since a folder above " + file + ", or a file that it includes, keeps others out."
                    + " Hadoop's users must be able to read it.");
        }
        List<Setting> settings = new ArrayList<>();
        List<String> finalKeys = new ArrayList<>();
        for (XmlProperty property : xml.properties()) {
            settings.add(new Setting(
                    Optional.of(nameOf(file)),
                    property.key(),
                    property.value(),
                    false,
                    new Origin.File(property.place())));
            if (property.isFinal()) {
                finalKeys.add(property.key());
            }
        }
        return new LocalLayer.XmlFile(nameOf(file), settings, finalKeys, CurrentUser.closestAllowed(access));
    }

    private static ConfigFile wholeFile(Path file, Path confDir, Consumer<String> notes) throws IOException {
        Access access = UnixAttributes.accessOf(file.toRealPath());
        if (readersOf(access) != readersOf(EffectiveAccess.of(file, confDir))) {
            notes.accept(file + " keeps its mode 0" + Integer.toOctalString(access.mode())
                    + " in the conf dir, where its folder does not guard it. If it is secret, chmod the file itself.");
        }
        return new ConfigFile(
                nameOf(file),
                Bytes.of(Files.readAllBytes(file)),
                CurrentUser.closestAllowed(access),
                new Origin.File(Place.of(file.toString())));
    }

    private static int readersOf(Access access) {
        return access.mode() & 0044;
    }

    private static String nameOf(Path file) {
        return file.getFileName().toString();
    }
}
