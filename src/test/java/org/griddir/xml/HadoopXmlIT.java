package org.griddir.xml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.Folders.put;
import static org.griddir.testing.Folders.xml;

import java.nio.file.Path;
import java.util.List;
import org.griddir.model.HadoopVersion;
import org.griddir.service.Catalog;
import org.griddir.testing.HadoopConfiguration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds griddir's reading of odd XML to that of real Hadoop. */
class HadoopXmlIT {
    private static final String ODDITIES = """
            <!DOCTYPE configuration [<!ENTITY site "example.com">]>
            <?xml-stylesheet type="text/xsl" href="configuration.xsl"?>
            <configuration xmlns:xi="http://www.w3.org/2001/XInclude">
              stray text
              <property><name>
                padded
              </name><value> users
            and groups </value></property>
              <property><name>twice</name><value>1</value></property>
              <property><name>twice</name><value>2</value></property>
              <property><name>locked</name><value>1</value><final>true</final></property>
              <property><name>locked</name><value>2</value></property>
              <property><name>not.locked</name><value>1</value><final> true </final></property>
              <property><name>emptied</name><value>1</value></property>
              <property><name>emptied</name><value/><final>true</final></property>
              <property><name>locked.empty</name><final>true</final></property>
              <property><name>locked.empty</name><value>late</value></property>
              <property><name>blank</name><value> </value></property>
              <property><value>first</value><description>odd order</description><name>order</name></property>
              <property><name>two.values</name><value>1</value><value>2</value></property>
              <property><name>a</name><value>1</value><name>two.names</name><value>2</value></property>
              <property><name>cdata</name><value><![CDATA[<a & b>]]></value></property>
              <property><name>comment</name><value>a<!-- no -->b</value></property>
              <property><name>entity</name><value>nn.&site;&#13;</value></property>
              <property><value>nameless</value></property>
              <property name="short" value="form" final="true"/>
              <propety><name>misspelt</name><value>1</value></propety>
              <group><property><name>wrapped</name><value>1</value></property></group>
              <configuration><property><name>nested</name><value>1</value></property></configuration>
              <property><name>dfs.block.size</name><value>1</value></property>
              <property><name>dfs.blocksize</name><value>2</value></property>
              <xi:include href="%s"><xi:fallback><property><name>unused</name><value>1</value></property></xi:fallback></xi:include>
              <xi:include href="/no/such.xml"><xi:fallback><property><name>fallen</name><value>1</value></property></xi:fallback></xi:include>
            </configuration>
            """;

    @ParameterizedTest
    @EnumSource(names = {"ONE", "THREE"})
    void odditiesAreReadAsHadoopReadsThem(HadoopVersion version, @TempDir Path dir) {
        Path part = put(dir.resolve("part.xml"), xml("included=1", "twice=3"));
        Path file = put(dir.resolve("core-site.xml"), ODDITIES.formatted(part.toUri()));
        HadoopConfiguration hadoop = HadoopConfiguration.ofFiles(version, file);

        List<XmlProperty> ours =
                HadoopXml.read(file, Catalog.layout(version)).orElseThrow().properties();
        assertThat(ours.stream().filter(property -> !property.value().isEmpty()).map(XmlProperty::key))
                .containsExactlyInAnyOrderElementsOf(hadoop.keys());
        assertThat(ours).allSatisfy(property -> {
            assertThat(property.value()).isEqualTo(hadoop.raw(property.key()).orElse(""));
            assertThat(property.isFinal()).isEqualTo(hadoop.isFinal(property.key()));
        });
    }
}
