package org.griddir.spi.daemon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.griddir.config.Configuration;
import org.griddir.hadoop.KeyPattern;
import org.griddir.model.Grid;
import org.griddir.model.Role;

/** One kind of process of a grid. Its service declares it once, so daemons compare by identity. */
public final class Daemon {
    /** Stands among a daemon's changed settings when what it started with is not known. Only a restart removes it. */
    public static final String UNKNOWN_SETTINGS = "unknown, as the record of its settings is missing or damaged";

    /** The exit code of {@code griddir format --check} if a daemon needs a format. */
    public static final int NEEDS_FORMAT = 3;

    private final Builder facts;

    private Daemon(Builder facts) {
        this.facts = facts;
    }

    public static Builder named(String name, Role role, Launcher launcher) {
        return new Builder(name, role, launcher);
    }

    /** What griddir's commands call it. */
    public String name() {
        return facts.name;
    }

    public Role role() {
        return facts.role;
    }

    public Launcher launcher() {
        return facts.launcher;
    }

    /** Whom root runs it as, unless the host's settings name another user. */
    public String usualUser() {
        return facts.user;
    }

    /** The classes that its JVM may be started with. */
    public List<String> mainClasses() {
        return facts.mainClasses;
    }

    public List<Port> ports() {
        return facts.ports;
    }

    public List<StorageKey> storage() {
        return facts.storage;
    }

    /** Whether any of its storage holds what cannot be made again. */
    public boolean keepsData() {
        return facts.storage.stream().anyMatch(key -> key.content() == StorageKey.Content.DATA);
    }

    /** Whether {@code griddir format} must prepare its storage before its first start. */
    public boolean needsFormat() {
        return facts.needsFormat;
    }

    /** Whether its format is a schema in a database, which can be seen only through the conf dir. */
    public boolean usesDatabase() {
        return facts.usesDatabase;
    }

    public List<FileSystemFolder> fileSystemFolders() {
        return facts.fileSystemFolders;
    }

    /** Whether a boot that finds it running makes the {@linkplain #fileSystemFolders folders} of other daemons. */
    public boolean makesFolders() {
        return facts.makesFolders;
    }

    public ExitArguments exitArguments() {
        return facts.exitArguments;
    }

    public Optional<KerberosLogin> login() {
        return facts.login;
    }

    public Optional<SetuidExecutor> executor() {
        return facts.executor;
    }

    public Optional<HostLists> hostLists() {
        return facts.hostLists;
    }

    /** The files of the conf dir that it reads as it starts, besides those that its settings name. */
    public List<String> files() {
        return facts.files;
    }

    /** The starts of keys, as Hadoop 3 spells them, that it reads. A daemon that does not list one that another lists ignores it. */
    public List<String> keyPrefixes() {
        return facts.keyPrefixes;
    }

    /** Keys in its files that are for other programs. */
    public KeyPattern ignoredKeys() {
        return facts.ignoredKeys;
    }

    /** The keys whose values on its group also reach the hosts and clients that use it. */
    public KeyPattern published() {
        return facts.published;
    }

    public List<Refresh> refreshes() {
        return facts.refreshes;
    }

    /** Its queues or data dirs: what holds work or data, and so cannot simply be dropped while it runs. */
    public List<String> partsIn(Configuration configuration) {
        return facts.parts.apply(configuration);
    }

    /** Hadoop's own daemons are part of every grid, and another product's only of one that has their role. */
    public boolean isPartOf(Grid grid) {
        return launcher().install().isEmpty() || !grid.groupsWith(role()).isEmpty();
    }

    /** Whether a host that has its role runs it. */
    public boolean isNeededWith(Configuration configuration) {
        return facts.needed.test(configuration);
    }

    @Override
    public String toString() {
        return name();
    }

    public static final class Builder {
        private final String name;
        private final Role role;
        private final Launcher launcher;
        private String user;
        private List<String> mainClasses = List.of();
        private List<Port> ports = List.of();
        private List<StorageKey> storage = List.of();
        private boolean needsFormat;
        private boolean usesDatabase;
        private List<FileSystemFolder> fileSystemFolders = List.of();
        private boolean makesFolders;
        private ExitArguments exitArguments = ExitArguments.NONE;
        private Optional<KerberosLogin> login = Optional.empty();
        private Optional<SetuidExecutor> executor = Optional.empty();
        private Optional<HostLists> hostLists = Optional.empty();
        private List<String> files = List.of();
        private List<String> keyPrefixes = List.of();
        private KeyPattern ignoredKeys = KeyPattern.NONE;
        private KeyPattern published = KeyPattern.NONE;
        private List<Refresh> refreshes = List.of();
        private Function<Configuration, List<String>> parts = configuration -> List.of();
        private Predicate<Configuration> needed = configuration -> true;

        private Builder(String name, Role role, Launcher launcher) {
            this.name = name;
            this.role = role;
            this.launcher = launcher;
            this.user = name;
        }

        public Builder runsAs(String usualUser) {
            user = usualUser;
            return this;
        }

        public Builder mainClasses(String... names) {
            mainClasses = List.of(names);
            return this;
        }

        public Builder listensOn(Port... all) {
            ports = List.of(all);
            return this;
        }

        public Builder storedIn(StorageKey... keys) {
            storage = List.of(keys);
            return this;
        }

        public Builder needsFormat() {
            needsFormat = true;
            return this;
        }

        public Builder needsSchemaInDatabase() {
            usesDatabase = true;
            return needsFormat();
        }

        public Builder needsFolders(FileSystemFolder... folders) {
            fileSystemFolders = List.of(folders);
            return this;
        }

        public Builder makesFolders() {
            makesFolders = true;
            return this;
        }

        public Builder exitsWith(ExitArguments arguments) {
            exitArguments = arguments;
            return this;
        }

        public Builder logsInWith(KerberosLogin keys) {
            login = Optional.of(keys);
            return this;
        }

        public Builder runsTasksThrough(SetuidExecutor program) {
            executor = Optional.of(program);
            return this;
        }

        public Builder admits(HostLists lists) {
            hostLists = Optional.of(lists);
            return this;
        }

        public Builder readsFiles(List<String> common, String... own) {
            files = joined(files, common, own);
            return this;
        }

        public Builder readsKeys(List<String> common, String... own) {
            keyPrefixes = joined(keyPrefixes, common, own);
            return this;
        }

        public Builder readsKeys(String... own) {
            return readsKeys(List.of(), own);
        }

        public Builder ignores(String... keyExpressions) {
            ignoredKeys = KeyPattern.of(keyExpressions);
            return this;
        }

        public Builder publishes(String... keyExpressions) {
            published = KeyPattern.of(keyExpressions);
            return this;
        }

        public Builder refreshes(Refresh... all) {
            refreshes = List.of(all);
            return this;
        }

        public Builder holds(Function<Configuration, List<String>> partsIn) {
            parts = partsIn;
            return this;
        }

        public Builder neededOnlyIf(Predicate<Configuration> condition) {
            needed = condition;
            return this;
        }

        public Daemon build() {
            return new Daemon(this);
        }

        private static List<String> joined(List<String> first, List<String> second, String... third) {
            List<String> all = new ArrayList<>(first);
            all.addAll(second);
            all.addAll(List.of(third));
            return List.copyOf(all);
        }
    }
}
