package org.griddir.service.hadoop;

import java.util.List;
import org.griddir.spi.schema.Attributes;
import org.griddir.spi.schema.TypedAttribute;
import org.griddir.spi.schema.ValueForm;

/** The typed attributes of Hadoop's core keys. */
public final class HadoopAttributes implements Attributes {
    @Override
    public List<TypedAttribute> typed() {
        return List.of(
                TypedAttribute.of(30, "hadoop.tmp.dir", ValueForm.TEXT),
                TypedAttribute.of(31, "fs.default.name", ValueForm.TEXT));
    }
}
