package org.griddir.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.griddir.settings.Option;
import org.griddir.settings.SettingSpec;
import org.griddir.settings.Settings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * Makes every setting a flag, before or after the command's name. Only the top command's help lists them, so any other
 * run declares just those that were typed.
 */
final class SettingFlags {
    private static final SettingSpec CONFIG = new SettingSpec(
            "config", "FILE", "Read this file in place of the user's and the system's griddir.conf.", true);

    private final List<SettingSpec> declared = new ArrayList<>();

    SettingFlags(List<String> arguments) {
        Set<String> typed = new HashSet<>();
        for (String argument : arguments) {
            typed.add(argument.split("=", 2)[0]);
        }
        boolean all = arguments.isEmpty() || typed.contains("--help") || typed.contains("-h");
        for (SettingSpec setting : all()) {
            if (all || typed.contains(flagOf(setting))) {
                declared.add(setting);
            }
        }
    }

    static List<String> names() {
        return all().stream().map(SettingFlags::flagOf).toList();
    }

    void addTo(CommandSpec command) {
        for (SettingSpec setting : declared) {
            command.addOption(option(setting).hidden(!setting.listed()).build());
        }
    }

    void addHiddenTo(CommandSpec command) {
        for (SettingSpec setting : declared) {
            command.addOption(option(setting).hidden(true).build());
        }
    }

    /** Whether the word is such a flag, and takes the next word as its value. */
    boolean takesValue(String word) {
        return declared.stream()
                .anyMatch(setting -> !setting.isSwitch() && flagOf(setting).equals(word));
    }

    static Settings read(CommandSpec command, Map<String, String> environment) {
        return load(given(command), environment);
    }

    /** The settings as they would be without the flags {@code --host} and {@code --grid}. */
    static Settings readWithoutTargets(CommandSpec command, Map<String, String> environment) {
        Map<String, String> flags = given(command);
        flags.remove(Option.HOST.key());
        flags.remove(Option.GRID.key());
        return load(flags, environment);
    }

    /** The values of the flags that were typed, by their settings' names. */
    static Map<String, String> given(CommandSpec command) {
        Map<String, String> flags = new TreeMap<>();
        ParseResult level = command.root().commandLine().getParseResult();
        for (; level != null; level = level.subcommand()) {
            for (OptionSpec option : level.matchedOptions()) {
                if (option.userObject() instanceof SettingSpec setting) {
                    flags.put(setting.name(), valueOf(setting, option));
                }
            }
        }
        return flags;
    }

    private static Settings load(Map<String, String> flags, Map<String, String> environment) {
        Optional<Path> config = Optional.ofNullable(flags.remove(CONFIG.name())).map(Path::of);
        return Settings.load(flags, config, environment);
    }

    // Several --url flags are one list; of any other flag, the last counts.
    private static String valueOf(SettingSpec setting, OptionSpec option) {
        if (setting.name().equals(Option.URL.key())) {
            return String.join(" ", option.originalStringValues());
        }
        return String.valueOf(option.<Object>getValue());
    }

    private static OptionSpec.Builder option(SettingSpec setting) {
        OptionSpec.Builder option = OptionSpec.builder(flagOf(setting))
                .userObject(setting)
                .paramLabel(setting.valueLabel())
                .description(setting.description());
        return setting.isSwitch() ? option.type(boolean.class).arity("0") : option.type(String.class);
    }

    private static List<SettingSpec> all() {
        List<SettingSpec> all = new ArrayList<>(SettingSpec.all());
        all.add(CONFIG);
        return all;
    }

    private static String flagOf(SettingSpec setting) {
        return "--" + setting.name();
    }
}
