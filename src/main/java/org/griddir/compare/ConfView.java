package org.griddir.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.confdir.Contents;
import org.griddir.config.Configuration;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.hadoop.XmlRules;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Sizes;
import org.griddir.secret.SecretReferences;
import org.griddir.service.Catalog;
import org.griddir.xml.HadoopXml;
import org.griddir.xml.XmlProperty;

/** A conf dir as Hadoop would see it: one that is on disk, or one that is yet to be written. */
public final class ConfView {
    private static final long MAX_FILE_SIZE = 16 * Sizes.MEGABYTE;
    private static final Pattern BACKUP = Pattern.compile(".*(~|\\.(bak|orig|old|swp|rpm(new|save|orig)|dpkg-\\w+))");

    private final Path dir;
    private final HadoopVersion version;
    private final SortedMap<String, ConfEntry> members = new TreeMap<>();
    private final Configuration properties;
    private final Set<String> usedAsSecrets;

    private ConfView(Path dir, HadoopVersion version, List<ConfEntry> members) {
        this.dir = dir;
        this.version = version;
        members.forEach(member -> this.members.put(member.name(), member));
        this.properties = Configuration.of(
                Catalog.layout(version),
                this.members.keySet().stream().flatMap(this::resolved).toList(),
                Place.of(dir.toString()));
        SecretReferences references = new SecretReferences();
        for (String file : this.members.keySet()) {
            propertiesOf(file).forEach((key, property) -> references.add(key, property.value()));
        }
        this.usedAsSecrets = Set.copyOf(references.secretNames());
    }

    /** Hidden files and links that lead nowhere are not part of it. */
    public static ConfView read(Path dir, HadoopVersion version) {
        if (!Files.isDirectory(dir)) {
            throw Failure.wrong(dir + (Files.notExists(dir) ? " does not exist" : " is not a folder that can be read")
                    + ". Name the folder that holds core-site.xml.");
        }
        try (Stream<Path> paths = Files.list(dir)) {
            List<ConfEntry> members = paths.sorted()
                    .filter(path -> !path.getFileName().toString().startsWith(".") && !Files.notExists(path))
                    .map(path -> memberAt(path.getFileName().toString(), path, version))
                    .toList();
            return new ConfView(dir, version, members);
        } catch (IOException e) {
            throw Failure.cannot("read " + dir, e);
        }
    }

    /** What the contents would be, once installed in the given folder. */
    static ConfView of(Contents contents, Path dir, HadoopVersion version) {
        List<ConfEntry> members = new ArrayList<>();
        for (ConfigFile file : contents.files()) {
            members.add(
                    file(dir.resolve(file.name()), file.content(), file.access().mode(), version));
        }
        contents.links().forEach((name, target) -> {
            if (Files.exists(target)) {
                members.add(memberAt(name, target, version));
            }
        });
        return new ConfView(dir, version, members);
    }

    /** Whether the name is one that editors and package managers give to a copy, which nothing reads. */
    public static boolean isBackup(String name) {
        return BACKUP.matcher(name).matches();
    }

    /** The keys whose values reach a secret through a reference. */
    public Set<String> usedAsSecrets() {
        return usedAsSecrets;
    }

    public Path dir() {
        return dir;
    }

    public HadoopVersion version() {
        return version;
    }

    public SortedMap<String, ConfEntry> members() {
        return Collections.unmodifiableSortedMap(members);
    }

    public Optional<ConfEntry.File> file(String name) {
        return members.get(name) instanceof ConfEntry.File file ? Optional.of(file) : Optional.empty();
    }

    public Configuration configuration() {
        return properties;
    }

    /** One file's properties, by the names under which Hadoop keeps them. */
    public SortedMap<String, XmlProperty> propertiesOf(String name) {
        SortedMap<String, XmlProperty> byKey = new TreeMap<>();
        file(name)
                .flatMap(ConfEntry.File::xml)
                .ifPresent(xml -> xml.properties()
                        .forEach(property -> byKey.put(XmlRules.keyAsRead(property.key(), version), property)));
        return byKey;
    }

    /** The keys whose value is the path of this file, or of something in this folder. */
    public List<String> keysNaming(String name) {
        Pattern path = Pattern.compile("(?s)(.*/)?" + Pattern.quote(name) + "(/.*)?");
        return properties.properties().stream()
                .filter(property -> path.matcher(property.value().strip()).matches())
                .map(Property::key)
                .toList();
    }

    /** Whether it serves only to be included by other files, which therefore hold all that it says. */
    public boolean isOnlyIncluded(String name) {
        List<Path> included = members.keySet().stream()
                .flatMap(other -> file(other).flatMap(ConfEntry.File::xml).stream())
                .flatMap(xml -> xml.included().stream())
                .toList();
        return !included.isEmpty() && !XmlRules.isPropertyFile(name) && Trees.holdsOnly(dir.resolve(name), included);
    }

    /** Whether the file is kept from users who may read the rest, as a secret would be. */
    public boolean isGuarded(String name) {
        return file(name).filter(file -> !file.isPublic()).isPresent() && hasPublicFile();
    }

    private boolean hasPublicFile() {
        return members.values().stream().anyMatch(member -> member instanceof ConfEntry.File file && file.isPublic());
    }

    /** The hosts of a list such as {@code workers}. */
    public HostSet hostsIn(String name) {
        return HostSet.of(file(name).stream()
                .flatMap(file -> file.content().text().replace("\uFEFF", "").lines())
                .flatMap(line -> Stream.of(line.replaceFirst("#.*", "").split("\\s+")))
                .filter(host -> !host.isEmpty())
                .toList());
    }

    private Stream<Property> resolved(String name) {
        return propertiesOf(name).entrySet().stream()
                .map(entry -> new Property(
                        name,
                        entry.getKey(),
                        entry.getValue().value(),
                        entry.getValue().isFinal(),
                        Layer.LOCAL,
                        new Origin.File(entry.getValue().place()),
                        List.of()));
    }

    private static ConfEntry memberAt(String name, Path path, HadoopVersion version) {
        try {
            if (!XmlRules.isPropertyFile(name) && !Files.isReadable(path)) {
                return new ConfEntry.Unopened(name, path, "not readable by this user");
            }
            if (!Files.isRegularFile(path)) {
                return new ConfEntry.Unopened(name, path, Files.isDirectory(path) ? "a folder" : "not a regular file");
            }
            if (Files.size(path) > MAX_FILE_SIZE) {
                return new ConfEntry.Unopened(name, path, "larger than 16 MB");
            }
            int mode = (Integer) Files.getAttribute(path, "unix:mode") & 0777;
            return file(path.resolveSibling(name), Bytes.of(Files.readAllBytes(path)), mode, version);
        } catch (IOException e) {
            throw Failure.cannot("read " + path, e);
        }
    }

    private static ConfEntry file(Path path, Bytes content, int mode, HadoopVersion version) {
        return new ConfEntry.File(
                path.getFileName().toString(), content, mode, HadoopXml.read(path, content, Catalog.layout(version)));
    }
}
