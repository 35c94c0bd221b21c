package org.griddir.cli;

import java.util.List;
import java.util.stream.Stream;
import org.griddir.ldif.SchemaFormat;
import org.griddir.model.Failure;
import org.griddir.model.Names;
import org.griddir.model.Quotes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "schema", description = "Print the LDAP schema, ready to load into a server.")
final class SchemaCommand extends Subcommand {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "openldap (cn=config, the default), openldap-conf (slapd.conf), 389 or apacheds.")
    String format = SchemaFormat.OPENLDAP.label();

    @Override
    public Integer call() {
        List<String> labels =
                Stream.of(SchemaFormat.values()).map(SchemaFormat::label).toList();
        out().print(SchemaFormat.named(format)
                .orElseThrow(() -> Failure.usage("there is no format " + Quotes.of(format) + "."
                        + Names.didYouMean(format, labels) + " The formats are: " + String.join(", ", labels)))
                .text());
        return DONE;
    }
}
