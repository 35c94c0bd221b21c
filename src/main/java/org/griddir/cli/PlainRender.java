package org.griddir.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.griddir.confdir.Rendering;
import org.griddir.host.HostFiles;
import org.griddir.host.ThisHost;
import org.griddir.ldap.read.Directory;
import org.griddir.report.RenderReport;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** A render with only settings and {@code --out}, which is what hosts run. It skips picocli, a third of the whole run. */
record PlainRender(Map<String, String> flags) {
    private static final String OUT = "--out";

    /** Empty for any other call, and for any that may be a mistake. */
    static Optional<PlainRender> of(List<String> arguments) {
        if (arguments.size() % 2 == 0 || !arguments.get(0).equals("render")) {
            return Optional.empty();
        }
        Map<String, String> flags = new TreeMap<>();
        for (int index = 1; index < arguments.size(); index += 2) {
            String flag = arguments.get(index);
            String value = arguments.get(index + 1);
            if (!(flag.equals(OUT) || SettingFlags.takesValue(flag))
                    || value.isEmpty()
                    || value.startsWith("-")
                    || flags.put(flag.substring(2), value) != null) {
                return Optional.empty();
            }
        }
        return Optional.of(new PlainRender(flags));
    }

    void run(Terminal terminal) {
        Map<String, String> named = new TreeMap<>(flags);
        Optional<Path> out = Optional.ofNullable(named.remove(OUT.substring(2)))
                .map(dir -> Path.of(dir).toAbsolutePath().normalize());
        Settings settings = SettingFlags.load(named, terminal.environment());
        Path confDir = out.orElseGet(settings::confDir);
        String host = named.get(Option.HOST.key());
        if (host != null && HostFlag.writesOwnConfDir(out, settings)) {
            new ThisHost(SettingFlags.withoutTargets(named, terminal.environment())).requireSameIdentity(host);
        }
        Rendering rendering = HostFiles.read(settings, confDir, new Directory(settings), terminal.err()::println);
        new RenderReport(rendering, confDir).print(rendering.install(), terminal.out());
    }
}
