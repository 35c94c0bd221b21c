package org.griddir.daemon;

import java.util.List;
import java.util.Optional;
import org.griddir.os.ProgramResult;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.spi.daemon.HostConfig;

/** Whether a ResourceManager stores its jobs where its partner finds them after a failover. */
public final class JobRecovery {
    /** The word after {@code griddir admin resourcemanager --} that asks a host. */
    public static final String QUERY = "recovery";

    public static final String ON = "recovery is on";
    public static final String OFF = "recovery is off";

    private static final String ENABLED = "yarn.resourcemanager.recovery.enabled";
    private static final String STORE = "yarn.resourcemanager.store.class";
    private static final List<String> UNSHARED_STORES =
            List.of(".NullRMStateStore", ".MemoryRMStateStore", ".LeveldbRMStateStore");

    /** Parts of the keys that say whether and where jobs are stored. */
    private static final List<String> SETTINGS =
            List.of(ENABLED, STORE, "zk-state-store.parent-path", "fs.state-store.uri");

    private JobRecovery() {}

    public static boolean isConfigured(HostConfig config) {
        LocalKeys keys = new LocalKeys(config.configuration());
        String store = keys.get(STORE).orElse("");
        return keys.isOn(ENABLED) && UNSHARED_STORES.stream().noneMatch(store::endsWith);
    }

    /** Whether a restart that takes this setting, named as {@code status} names it, may not find the stored jobs. */
    public static boolean dependsOn(String setting) {
        return setting.equals(LoadedSettings.UNKNOWN) || SETTINGS.stream().anyMatch(setting::endsWith);
    }

    /** By this host's own files, which its local dir may have changed, and by what its daemon started with. */
    static ProgramResult describe(Host host) {
        boolean changed =
                host.daemons().status(List.of(YarnDaemons.RESOURCE_MANAGER), Optional.of(host.config())).stream()
                        .flatMap(status -> status.changed().stream())
                        .anyMatch(JobRecovery::dependsOn);
        return new ProgramResult(0, isConfigured(host.config()) && !changed ? ON : OFF);
    }
}
