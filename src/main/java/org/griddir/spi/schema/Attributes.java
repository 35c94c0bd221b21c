package org.griddir.spi.schema;

/** The typed attributes that one service adds to the schema. */
public interface Attributes {
    Attributes NONE = new Attributes() {};
}
