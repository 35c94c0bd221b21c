package org.griddir.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Makes every setting a flag, before or after the command's name. Only the top command's help lists them. */
final class SettingFlags {
    private static final String CONFIG = "config";

    private SettingFlags() {}

    static void addTo(CommandSpec command) {
        boolean listed = command.userObject() instanceof Griddir;
        for (Option option : Option.values()) {
            for (String name : option.names()) {
                OptionSpec.Builder flag =
                        flag(name, option.valueLabel(), option.meaning()).hidden(!listed || !name.equals(option.key()));
                add(command, option.isSwitch() ? flag.type(boolean.class).arity("0") : flag);
            }
        }
        add(
                command,
                flag(CONFIG, "FILE", "Read this file in place of the user's and the system's griddir.conf.")
                        .hidden(!listed));
    }

    /** Whether the word is such a flag, and takes the next word as its value. */
    static boolean takesValue(String word) {
        return word.equals("--" + CONFIG)
                || (word.startsWith("--")
                        && Stream.of(Option.values())
                                .anyMatch(option ->
                                        !option.isSwitch() && option.names().contains(word.substring(2))));
    }

    static Settings read(CommandSpec command, Map<String, String> environment) {
        return load(given(command), environment);
    }

    /** The settings as they would be without the flags {@code --host} and {@code --grid}. */
    static Settings withoutTargets(Map<String, String> flags, Map<String, String> environment) {
        Map<String, String> others = new TreeMap<>(flags);
        others.remove(Option.HOST.key());
        others.remove(Option.GRID.key());
        return load(others, environment);
    }

    static Map<String, String> given(CommandSpec command) {
        Map<String, String> flags = new TreeMap<>();
        for (ParseResult level = command.root().commandLine().getParseResult();
                level != null;
                level = level.subcommand()) {
            for (OptionSpec given : level.matchedOptions()) {
                if (given.descriptionKey() != null && !given.descriptionKey().isEmpty()) {
                    flags.put(given.descriptionKey(), valueOf(given));
                }
            }
        }
        return flags;
    }

    /** The flags are by their names, without dashes. */
    static Settings load(Map<String, String> flags, Map<String, String> environment) {
        Map<String, String> settings = new TreeMap<>(flags);
        Optional<Path> config = Optional.ofNullable(settings.remove(CONFIG)).map(Path::of);
        return Settings.load(settings, config, environment);
    }

    private static String valueOf(OptionSpec given) {
        // Several --url flags are one list; of any other flag, the last counts.
        return given.descriptionKey().equals(Option.URL.key())
                ? String.join(" ", given.originalStringValues())
                : String.valueOf(given.<Object>getValue());
    }

    private static OptionSpec.Builder flag(String name, String label, String meaning) {
        return OptionSpec.builder("--" + name)
                .descriptionKey(name)
                .type(String.class)
                .paramLabel(label)
                .description(meaning);
    }

    private static void add(CommandSpec command, OptionSpec.Builder flag) {
        command.addOption(flag.build());
    }
}
