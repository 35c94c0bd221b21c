package org.griddir.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.unboundid.ldap.sdk.DN;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
    void picocliGetsTheSameAnnotationsFromItsTableAsFromReflection() throws IOException, ReflectiveOperationException {
        int compared = 0;
        try (ZipFile jar = new ZipFile(JAR.toFile());
                URLClassLoader loader = loader()) {
            Method lookUp = loader.loadClass("picocli.Annotations")
                    .getDeclaredMethod("getAnnotation", AnnotatedElement.class, Class.class);
            lookUp.setAccessible(true);
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (!entry.getName().matches("org/griddir/.*\\.class")) {
                    continue;
                }
                Class<?> type =
                        Class.forName(entry.getName().replace(".class", "").replace('/', '.'), false, loader);
                List<AnnotatedElement> elements = new ArrayList<>(List.of(type.getDeclaredFields()));
                elements.add(type);
                for (AnnotatedElement element : elements) {
                    for (Annotation real : element.getAnnotations()) {
                        if (real.annotationType().getPackageName().equals("picocli")) {
                            // The JDK's annotation compares every attribute.
                            assertThat(real.equals(lookUp.invoke(null, element, real.annotationType())))
                                    .as("%s", element)
                                    .isTrue();
                            compared++;
                        }
                    }
                }
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    @Test
    void theSdkHasItsMessagesWithoutItsPropertyFiles() throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = loader()) {
            Constructor<?> dn = loader.loadClass(DN.class.getName()).getConstructor(String.class);

            assertThatThrownBy(() -> dn.newInstance("no DN"))
                    .cause()
                    .hasMessage(catchThrowable(() -> new DN("no DN")).getMessage());
        }
    }

    @Test
    void theRehearsalReachedRunningDaemons() throws IOException {
        assertThat(Files.readAllLines(Path.of("target/griddir.classlist")))
                .contains("org/griddir/cli/BootCommand", "org/griddir/cli/StatusCommand", "org/griddir/cli/FsCommand")
                .doesNotContain("java/lang/reflect/ProxyGenerator", "sun/security/util/AnchorCertificates");
    }

    private static URLClassLoader loader() throws IOException {
        return new URLClassLoader(new URL[] {JAR.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    }
}
