package org.griddir.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.griddir.hadoop.ClientScripts;
import org.griddir.model.HadoopVersion;
import org.griddir.service.Catalog;
import org.griddir.settings.Settings;

/** A user's machine with no grid's configuration: a home folder, and the outlines of a Hadoop 1 and a Hadoop 3. */
final class Workstation {
    static final Path GRIDS =
            Path.of("src/test/resources/org/griddir/client/grids.ldif").toAbsolutePath();

    static final Path COMPUTE_ONLY = GRIDS.resolveSibling("compute-only.ldif");

    final List<Path> files = new ArrayList<>(List.of(GRIDS));
    final Path home;
    final Path hadoop1;
    final Path hadoop3;
    final Map<String, String> settings = new TreeMap<>();
    final Map<String, String> variables = new TreeMap<>();
    final List<String> notes = Collections.synchronizedList(new ArrayList<>());

    Workstation(Path home) {
        this.home = home;
        hadoop1 = outline("one", "hadoop-core-1.2.1.jar");
        hadoop3 = outline("three", "share/hadoop/common/hadoop-common-3.4.1.jar");
        settings.put("hadoop-home.1", hadoop1.toString());
        settings.put("hadoop-home.3", hadoop3.toString());
        variables.put("HOME", home.toString());
        variables.put("PATH", "/usr/bin:/bin");
    }

    static Target target(String grid, String jobMaster) {
        return new Target(
                Optional.of(grid).filter(name -> !name.isEmpty()),
                Optional.of(jobMaster).filter(name -> !name.isEmpty()));
    }

    static List<String> words(String line) {
        return List.of(line.split(" "));
    }

    /** What follows {@code hadoop --config DIR}. */
    static String argumentsOf(Invocation call) {
        return String.join(" ", call.command().subList(3, call.command().size()));
    }

    static Path confDirOf(Invocation call) {
        return Path.of(call.environment().variables().get("HADOOP_CONF_DIR"));
    }

    /** The properties that the call's conf dir holds. */
    static Map<String, String> propertiesOf(Invocation call) {
        Map<String, String> properties = new TreeMap<>();
        Catalog.layout(HadoopVersion.THREE).siteFiles().stream()
                .map(confDirOf(call)::resolve)
                .filter(Files::exists)
                .flatMap(file -> Pattern.compile("<name>(.*)</name>\\s*<value>(.*)</value>")
                        .matcher(read(file))
                        .results())
                .forEach(property -> properties.put(property.group(1), property.group(2)));
        return properties;
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Client client() {
        return Client.of(new Settings(settings, variables, false), files, notes::add);
    }

    Path write(String name, String text) {
        try {
            Files.createDirectories(home.resolve(name).getParent());
            return Files.writeString(home.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path outline(String folder, String jar) {
        write(folder + "/" + jar, "");
        ClientScripts.SCRIPTS.forEach(script -> write(folder + "/bin/" + script, ""));
        return home.resolve(folder);
    }
}
