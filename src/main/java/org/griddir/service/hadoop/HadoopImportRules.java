package org.griddir.service.hadoop;

import java.util.Optional;
import org.griddir.model.Bytes;
import org.griddir.spi.importer.ImportRules;

/** What griddir adds to every Hadoop conf dir. */
final class HadoopImportRules implements ImportRules {
    @Override
    public Optional<String> whyAddedFileIsHarmless(String name, Bytes content) {
        if (content.equals(Bytes.of(DefaultLogging.TEXT))) {
            return Optional.of("only sets up logging");
        }
        return Optional.empty();
    }
}
