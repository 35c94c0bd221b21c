package org.griddir.ldif;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Bytes;
import org.griddir.model.Failure;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;

/**
 * The files that {@code hadoopFileContent:< file:NAME} brings in. Whoever applies somebody else's LDIF must not publish
 * a file of their own by it, so only files under the LDIF's folder can be named.
 */
final class Attachments {
    private static final Pattern URL = Pattern.compile("(?i)file:(?://(?:localhost(?=/))?)?(.+)");

    private final Path ldif;
    private final InputLimits limits;
    private final Problems problems;

    Attachments(Path ldif, InputLimits limits, Problems problems) {
        this.ldif = ldif;
        this.limits = limits;
        this.problems = problems;
    }

    Optional<Bytes> read(String attribute, String url, Place place) {
        boolean isContent = attribute.equalsIgnoreCase(AttributeType.FILE_CONTENT.ldapName());
        try {
            if (!isContent) {
                throw Failure.wrong("only hadoopFileContent can be read from a file. Write the value of " + attribute
                        + " after the colon and a space");
            }
            return Optional.of(content(pathIn(url)));
        } catch (Failure failure) {
            problems.error("file", place, failure.getMessage());
            // The attribute is what makes its entry a file, so without it further errors would follow.
            return isContent ? Optional.of(Bytes.of("")) : Optional.empty();
        }
    }

    private Path pathIn(String url) {
        Matcher file = URL.matcher(url);
        if (!file.matches()) {
            throw Failure.wrong(Quotes.of(url) + " is no file URL. Write \"hadoopFileContent:< file:NAME\"");
        }
        try {
            return ldif.toAbsolutePath()
                    .resolveSibling(URLDecoder.decode(file.group(1).replace("+", "%2B"), UTF_8));
        } catch (IllegalArgumentException malformed) {
            throw Failure.wrong(Quotes.of(url) + " is no valid file URL. Write a percent sign as %25");
        }
    }

    private Bytes content(Path path) {
        try {
            Path folder = ldif.toAbsolutePath().resolveSibling(".").toRealPath();
            Path real = path.toRealPath();
            if (!real.startsWith(folder)) {
                throw Failure.wrong(real + " is outside " + folder + ", the folder of this LDIF. Copy the file there");
            }
            if (!Files.isRegularFile(real)) {
                throw Failure.wrong(real + " is not a regular file");
            }
            InputLimits.requireFileSize(real.toString(), Files.size(real));
            return Bytes.of(limits.read(real));
        } catch (IOException e) {
            throw Failure.cannot("read the file", e);
        }
    }
}
