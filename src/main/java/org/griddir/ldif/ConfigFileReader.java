package org.griddir.ldif;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Quotes;

/** Reads {@code hadoopConfigFile} entries. */
final class ConfigFileReader {
    private static final Pattern MODE = Pattern.compile("0{0,2}[0-7]{3}");
    private static final Pattern URL = Pattern.compile("<? *file:\\S+");

    private ConfigFileReader() {}

    static Optional<ConfigFile> read(String name, Place place, AttributeValues values) {
        List<RawValue> contents = values.all(AttributeType.FILE_CONTENT);
        Bytes content = contents.isEmpty() ? Bytes.of("") : contents.get(0).content();
        for (RawValue value : contents) {
            if (!value.content().equals(content)) {
                values.reportTwoValues(value.name(), contents.get(0).place(), value.place());
            } else if (!value.exact() && URL.matcher(value.text()).matches()) {
                values.problems()
                        .error(
                                "syntax",
                                value.place(),
                                "to read a file, write \"hadoopFileContent:< file:NAME\", with no space before the <");
            }
        }
        Access access = values.single(
                        AttributeType.FILE_MODE,
                        "an octal mode such as 0755, with no set-id or sticky bit",
                        ConfigFileReader::access)
                .orElse(Access.READABLE);
        try {
            requirePlainName(name);
            InputLimits.requireFileSize(name, content.size());
        } catch (Failure failure) {
            values.problems().error("file", place, failure.getMessage());
            return Optional.empty();
        }
        Origin origin = new Origin.Attribute(values.title(), AttributeType.FILE_CONTENT.ldapName(), place);
        return Optional.of(new ConfigFile(name, content, access, DeclarationsReader.description(values), origin));
    }

    static void requirePlainName(String name) {
        if (!ConfigFile.isPlainName(name)) {
            throw Failure.wrong(
                    Quotes.of(name) + " is no plain file name. It must start with a letter or a digit, name no"
                            + " folder, and hold no punctuation but . _ - + @ ~");
        }
    }

    private static Optional<Access> access(String mode) {
        return MODE.matcher(mode).matches() ? Optional.of(Access.of(Integer.parseInt(mode, 8))) : Optional.empty();
    }
}
