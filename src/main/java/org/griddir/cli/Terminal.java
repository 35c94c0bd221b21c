package org.griddir.cli;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import org.griddir.report.Style;

/**
 * The world around one run.
 *
 * @param interactive whether a person is at both standard input and standard output
 */
public record Terminal(
        Map<String, String> environment, InputStream in, PrintStream out, PrintStream err, boolean interactive) {
    Style style() {
        return new Style(interactive
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM")));
    }
}
