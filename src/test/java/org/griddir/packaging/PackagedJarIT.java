package org.griddir.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.griddir.model.Place;
import org.junit.jupiter.api.Test;

/** What packaging does to make the jar start fast. */
class PackagedJarIT {
    private static final Path JAR = Path.of("target/griddir.jar");

    @Test
    void everyRewrittenClassPassesTheVerifierAndLinksNoLambda() throws IOException, ClassNotFoundException {
        try (ZipFile jar = new ZipFile(JAR.toFile());
                URLClassLoader loader = loader()) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.matches("(org/griddir|picocli)/.*\\.class")) {
                    // Reflection makes the JVM verify a class without running any of it.
                    Class<?> type = Class.forName(name.replace(".class", "").replace('/', '.'), false, loader);
                    assertThat(type.getDeclaredMethods()).isNotNull();
                    String content = new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1);
                    assertThat(content.contains("metafactory")).as(name).isFalse();
                }
            }
        }
    }

    @Test
    void aRewrittenRecordComparesAndHashesAsTheCompilersDoes() throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = loader()) {
            Constructor<?> place = loader.loadClass(Place.class.getName()).getConstructor(String.class, int.class);

            assertThat(place.newInstance("a", 1))
                    .isEqualTo(place.newInstance("a", 1))
                    .isNotEqualTo(place.newInstance("a", 2))
                    .isNotEqualTo(place.newInstance("b", 1))
                    .isNotEqualTo("a")
                    .hasSameHashCodeAs(new Place("a", 1));
        }
    }

    @Test
    void theRehearsalReachedRunningDaemons() throws IOException {
        assertThat(Files.readAllLines(Path.of("target/griddir.classlist")))
                .contains("org/griddir/cli/BootCommand", "org/griddir/cli/StatusCommand", "org/griddir/cli/FsCommand");
    }

    private static URLClassLoader loader() throws IOException {
        return new URLClassLoader(new URL[] {JAR.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    }
}
