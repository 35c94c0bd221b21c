package org.griddir.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** What a test needs of its machine. Where that is missing the test is skipped with the reason, but in CI it fails. */
public final class Needs {
    private Needs() {}

    public static void root(String why) {
        that(System.getProperty("user.name").equals("root"), "needs root " + why);
    }

    /** The program's path; the system's sbin folders count, though they are not on an ordinary user's PATH. */
    public static Path program(String name, String debianPackage) {
        Optional<Path> found = Stream.of((System.getenv("PATH") + ":/usr/sbin:/sbin").split(":"))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        that(found.isPresent(), "needs " + name + ", from the package " + debianPackage);
        return found.orElseThrow();
    }

    public static void that(boolean present, String reason) {
        if (System.getenv("CI") != null) {
            assertThat(present).as(reason).isTrue();
        }
        if (!present) {
            System.err.println("Skipped: this test " + reason);
        }
        Assumptions.assumeTrue(present, reason);
    }
}
