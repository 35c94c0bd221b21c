package org.griddir.ldif;

import static org.assertj.core.api.Assertions.assertThat;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.schema.EntryValidator;
import com.unboundid.ldap.sdk.schema.Schema;
import com.unboundid.ldif.LDIFReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.griddir.service.Catalog;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
    @ParameterizedTest
    @EnumSource
    void theShippedFileIsWhatTheCommandPrints(SchemaFormat format) {
        assertThat(Path.of("schema", format.file()))
                .as("make it again: griddir schema --format %s >schema/%s", format.label(), format.file())
                .hasContent(Run.griddir("schema", "--format", format.label())
                        .succeeded()
                        .out());
    }

    @Test
    void anUnknownFormatGetsTheNearestAndTheList() {
        assertThat(Run.griddir("schema", "--format", "apache").exitedWith(2).err())
                .contains("Did you mean \"apacheds\"?", "openldap, openldap-conf, 389, apacheds");
    }

    @Test
    void noTwoDefinitionsShareAnOid() {
        assertThat(GridSchema.ownTypes()).extracting(AttributeType::number).doesNotHaveDuplicates();
        assertThat(ObjectClass.values()).extracting(ObjectClass::number).doesNotHaveDuplicates();
    }

    @Test
    void everyRoleHasAClassThatServersAccept() {
        Schema schema = GridSchema.withStandard();

        assertThat(Catalog.roles()).allMatch(role -> schema.getObjectClass(role.objectClass()) != null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple", "mixed", "two-jobtrackers", "green"})
    void aCanonicalExampleMeetsTheSchemaAndMeansTheSameToAServer(String name) throws Exception {
        Path file = Path.of("ldif-examples", name + ".ldif");
        List<Entry> entries = LDIFReader.readEntries(file.toFile());
        EntryValidator validator = new EntryValidator(GridSchema.withStandard());
        validator.setCheckMissingSuperiorObjectClasses(false);
        List<String> faults = new ArrayList<>();

        entries.forEach(entry -> validator.entryIsValid(entry, faults));

        assertThat(faults).isEmpty();
        assertThat(LdifText.of(entries)).isEqualTo(LdifText.of(LdifFiles.entries(List.of(file), TypedFormsTest.BASE)));
    }
}
