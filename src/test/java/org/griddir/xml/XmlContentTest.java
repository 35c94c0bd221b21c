package org.griddir.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Property;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.service.Catalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmlContentTest {
    @Test
    void eachKeyComesOnceAsHadoopReadsIt() {
        List<Property> properties = read("""
                <configuration>
                  <property><name>fs.default.name</name><value>first</value></property>
                  <property><name> fs.defaultFS </name><value>last</value></property>
                </configuration>
                """).orElseThrow();

        assertThat(properties)
                .map(property -> property.name() + "=" + property.value())
                .containsExactly("mine.xml:fs.defaultFS=last");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<allocations/>",
                "<configuration>",
                "<configuration xmlns:xi='http://www.w3.org/2001/XInclude'><xi:include href='pom.xml'><xi:fallback/></xi:include></configuration>"
            })
    void bytesThatDoNotTellAllPropertiesGiveNone(String text) {
        assertThat(read(text)).isEmpty();
    }

    private static Optional<List<Property>> read(String text) {
        Origin origin = new Origin.Rule("a test", Place.of("here"));
        return XmlContent.propertiesOf(
                new ConfigFile("mine.xml", Bytes.of(text), Access.READABLE, origin),
                Catalog.layout(HadoopVersion.THREE));
    }
}
