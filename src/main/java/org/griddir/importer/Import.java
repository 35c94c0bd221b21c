package org.griddir.importer;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.griddir.compare.ConfEntry;
import org.griddir.compare.ConfView;
import org.griddir.hadoop.VersionClues;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.service.Catalog;

/**
 * A grid made from conf dirs.
 *
 * @param ldif in the short form
 * @param grid as that LDIF reads
 */
public record Import(String ldif, Grid grid, List<ImportNote> remarks) {
    /** Each argument is {@code HOSTS=DIR}. With no version, it is told from the files. */
    public static Import of(String gridName, List<String> arguments, Optional<HadoopVersion> stated) {
        Remarks remarks = new Remarks();
        Map<Path, HostSet> dirs = Source.parse(arguments);
        HadoopVersion version = stated.orElseGet(() -> guessVersion(dirs.keySet(), remarks));
        List<Source> sources = dirs.entrySet().stream()
                .map(dir -> Source.read(dir.getKey(), dir.getValue(), version))
                .toList();
        return new Importer(sources, version, remarks).gridNamed(gridName);
    }

    private static HadoopVersion guessVersion(Set<Path> dirs, Remarks remarks) {
        Map<String, String> properties = new HashMap<>();
        Set<String> files = new HashSet<>();
        Set<String> scripts = new TreeSet<>();
        for (Path dir : dirs) {
            ConfView view = ConfView.read(dir, HadoopVersion.THREE);
            files.addAll(view.members().keySet());
            view.file("hadoop-env.sh")
                    .ifPresent(script -> scripts.add(script.content().text()));
            Catalog.layout(view.version()).siteFiles().stream()
                    .flatMap(name -> view.file(name).flatMap(ConfEntry.File::xml).stream())
                    .flatMap(xml -> xml.declared().stream())
                    .forEach(property -> properties.put(property.key(), property.value()));
        }
        HadoopVersion version = new VersionClues(properties, files, String.join("\n", scripts)).likeliest();
        remarks.add(
                ImportNote.Topic.GUESSED,
                "The files look like Hadoop " + version + "'s. If they are not, import again with --hadoop-version.");
        return version;
    }
}
