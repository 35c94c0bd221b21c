package org.griddir.client;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.griddir.confdir.SavedCopy;
import org.griddir.ldap.read.Directory;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.Grid;
import org.griddir.model.GridSource;
import org.griddir.model.Group;
import org.griddir.resolve.Resolver;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.ClientConfig;

/** A user's way to the grids of one directory, or of some LDIF files. */
public final class Client implements AutoCloseable {
    private final Settings settings;
    private final GridSource source;
    private final Cache cache;
    private final Consumer<String> notes;
    private final Map<String, Grid> grids = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private Client(Settings settings, GridSource source, Cache cache, Consumer<String> notes) {
        this.settings = settings;
        this.source = source;
        this.cache = cache;
        this.notes = notes;
    }

    /** Where the directory cannot be read, its last good answers are used. */
    public static Client ofDirectory(Settings settings, Consumer<String> notes) {
        Cache cache = new Cache(settings, settings.get(Option.URL).orElse(""), notes);
        return new Client(
                settings, new SavedCopy(new Directory(settings), cache.savedCopies(), settings, notes), cache, notes);
    }

    /** Reads the files, or the directory if there are none. */
    public static Client of(Settings settings, List<Path> files, Consumer<String> notes) {
        if (files.isEmpty()) {
            return ofDirectory(settings, notes);
        }
        String source = files.stream().map(Path::toAbsolutePath).toList().toString();
        return new Client(settings, LdifFiles.read(files), new Cache(settings, source, notes), notes);
    }

    public List<String> gridNames() {
        List<String> names = source.gridNames();
        keepAnswers();
        return names;
    }

    /** One grid that cannot be resolved must not hide the others, so it is only noted. */
    public List<GridSummary> summaries() {
        return gridNames().stream()
                .map(name -> GridSummary.of(grid(name), notes))
                .toList();
    }

    public List<String> jobMasterNames(String grid) {
        return grid(grid).jobMasters().stream().map(Group::name).toList();
    }

    /** Writes the conf dir for a client of the grid, and of the named job master or else the only one. */
    public ClientDir confDir(String grid, Optional<String> jobMaster) {
        return install(config(grid, jobMaster), List.of());
    }

    /** Like {@link #confDir(String, Optional)}, for a client that also uses the files of other grids. */
    public ClientDir confDir(Target target, List<String> otherGrids) {
        ClientConfig home = config(target.gridOr(settings, "after the command's name"), target.jobMaster());
        Routes routes = routes(home, otherGrids);
        otherGrids.forEach(other -> notes.accept("The files of " + other + " are at " + routes.uriOf(other) + "/"));
        return install(routes.config(), otherGrids);
    }

    /** The grid of the conf dir that the user's {@code hadoop} reads, or else that of the settings. */
    public String currentGrid() {
        return new CurrentGrid(this).name("after the command's name");
    }

    public void requireFileSystem(String grid) {
        fileSystem(grid).requireRoot();
    }

    public Invocation job(Target target, List<String> arguments) {
        return new JobCall(this, target).invocation(arguments);
    }

    public Invocation distcp(Target target, List<String> arguments) {
        return new CopyCall(this, target, arguments).invocation();
    }

    public Invocation fs(Target target, List<String> arguments) {
        return new FsCall(this, target, arguments).invocation();
    }

    @Override
    public void close() {
        source.close();
    }

    Settings settings() {
        return settings;
    }

    ClientConfig config(String grid, Optional<String> jobMaster) {
        return Resolver.forClient(grid(grid), jobMaster);
    }

    GridFileSystem fileSystem(String grid) {
        return new GridFileSystem(config(grid, Optional.empty()));
    }

    Routes routes(ClientConfig home, List<String> otherGrids) {
        Map<String, GridFileSystem> others = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        otherGrids.forEach(grid -> others.put(grid, fileSystem(grid)));
        return new Routes(new GridFileSystem(home), others.values(), notes);
    }

    ClientDir install(ClientConfig config, List<String> otherGrids) {
        keepAnswers();
        return cache.install(
                LocalDiskGuard.apply(config), namesOfOthers(config, otherGrids).toString());
    }

    /** Leaves the local disk as the default file system where the grid has no other. */
    ClientDir installUnguarded(ClientConfig config, List<String> otherGrids) {
        keepAnswers();
        return cache.install(config, namesOfOthers(config, otherGrids) + " unguarded");
    }

    ClientDir installForJob(ClientConfig config, Map<String, String> properties) {
        keepAnswers();
        return cache.installForJob(LocalDiskGuard.apply(config), properties);
    }

    private List<String> namesOfOthers(ClientConfig config, List<String> grids) {
        return grids.stream()
                .map(grid -> grid(grid).name())
                .filter(grid -> !grid.equals(config.grid().name()))
                .sorted()
                .distinct()
                .toList();
    }

    private Grid grid(String name) {
        return grids.computeIfAbsent(name, source::forClient);
    }

    private void keepAnswers() {
        if (source instanceof SavedCopy copy) {
            copy.keep();
        }
    }
}
