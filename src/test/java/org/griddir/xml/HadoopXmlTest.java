package org.griddir.xml;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.testing.Folders.put;
import static org.griddir.testing.Folders.xml;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.service.Catalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HadoopXmlTest {
    @TempDir
    Path dir;

    private HadoopXml read(String text) {
        return HadoopXml.read(put(dir.resolve("core-site.xml"), text), Catalog.layout(HadoopVersion.THREE))
                .orElseThrow();
    }

    private static String including(String href, String inside) {
        return "<configuration xmlns:xi='http://www.w3.org/2001/XInclude'>\n<xi:include href='%s'>%s</xi:include></configuration>"
                .formatted(href, inside);
    }

    @Test
    void anEmptyValueIsKeptButOverridesNothing() {
        assertThat(read(xml("a=", "b=1", "b=")).properties())
                .extracting(XmlProperty::value)
                .containsExactly("", "1");
    }

    @Test
    void malformedXmlIsRefusedWithFileAndLine() {
        put(dir.resolve("part.xml"), "<configuration>\n\n<property><value>a & b</value>");

        assertThatThrownBy(() -> read(including("part.xml", "<xi:fallback/>")))
                .hasMessageStartingWith(dir.resolve("part.xml") + ":3: error[xml]");
    }

    @Test
    void aMissingIncludeNeedsAFallback() {
        assertThatThrownBy(() -> read(including("gone.xml", "")))
                .hasMessageContainingAll("core-site.xml:2", "gone.xml");
        assertThat(read(including("gone.xml", "<xi:fallback/>")).warnings()).hasSize(1);
    }

    @Test
    void aMarkThatHadoopWouldNotTakeForFinalIsPointedOut() {
        HadoopXml xml = read(xml("!a=1").replace("true", "TRUE"));

        assertThat(xml.properties().get(0).isFinal()).isFalse();
        assertThat(xml.warnings().get(0).message()).contains("a is not final");
    }

    @Test
    void includesGoSixteenDeepAndNoDeeper() {
        IntStream.range(1, 17).forEach(depth -> put(dir.resolve(depth + ".xml"), including((depth + 1) + ".xml", "")));
        put(dir.resolve("17.xml"), xml("deep=1"));

        assertThat(read(including("2.xml", "")).properties()).hasSize(1);
        assertThatThrownBy(() -> read(including("1.xml", ""))).hasMessageContaining("more than 16 deep");
        assertThatThrownBy(() -> read(including("core-site.xml", ""))).hasMessageContaining("include itself");
    }

    @Test
    void includesAndEntitiesThatMultiplyAreRefused() {
        IntStream.range(1, 12)
                .forEach(depth -> put(
                        dir.resolve(depth + ".xml"),
                        "<configuration>" + ("<include href='" + (depth + 1) + ".xml'/>").repeat(10)
                                + "</configuration>"));
        put(dir.resolve("12.xml"), xml());
        String entities = IntStream.range(1, 12)
                .mapToObj(level -> "<!ENTITY e" + level + " '" + ("&e" + (level - 1) + ";").repeat(10) + "'>")
                .collect(joining("", "<!DOCTYPE configuration [<!ENTITY e0 'x'>", "]>"));

        assertThatThrownBy(() -> read(including("1.xml", ""))).hasMessageContaining("1000 includes");
        assertThatThrownBy(() -> read(entities + xml("a=&e11;"))).isInstanceOf(Failure.class);
    }

    @Test
    void nothingIsFetched() throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            String url = "http://127.0.0.1:" + server.socket().getLocalPort() + "/x";
            Path local = put(dir.resolve("private"), "text");

            assertThat(read("<!DOCTYPE configuration SYSTEM '" + url + "'>" + xml("a=1"))
                            .properties())
                    .hasSize(1);
            assertThat(read("<!DOCTYPE c [<!ENTITY % p SYSTEM '" + url + "'>%p;]>" + xml("a=1"))
                            .properties())
                    .hasSize(1);
            assertThatThrownBy(() -> read(including(url, ""))).hasMessageContaining("never fetched");
            for (Object source : List.of(url, local.toUri())) {
                assertThatThrownBy(() -> read("<!DOCTYPE c [<!ENTITY e SYSTEM '" + source + "'>]>" + xml("a=&e;")))
                        .hasMessageContaining("never fetched");
            }
            assertThat(server.accept()).isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "ISO-8859-1"})
    void theDeclaredEncodingCounts(String encoding) {
        String text = "<?xml version='1.0' encoding='" + encoding + "'?>\r\n" + xml("a=Zoë");
        Path file = put(
                dir.resolve("core-site.xml"), text.getBytes(java.nio.charset.Charset.forName(encoding)), "rw-------");

        assertThat(HadoopXml.read(file, Catalog.layout(HadoopVersion.THREE))
                        .orElseThrow()
                        .properties()
                        .get(0)
                        .value())
                .isEqualTo("Zoë");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<allocations><queue name='a'/></allocations>",
                "<configuration><property name='dir' value='/logs'/><appender name='a'/></configuration>",
                "<log4j:configuration xmlns:log4j='http://jakarta.apache.org/log4j/'/>"
            })
    void anotherProgramsXmlIsNoConfiguration(String text) {
        assertThat(HadoopXml.read(put(dir.resolve("other.xml"), text), Catalog.layout(HadoopVersion.THREE)))
                .isEmpty();
    }
}
