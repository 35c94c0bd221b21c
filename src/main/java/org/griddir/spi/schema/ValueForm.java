package org.griddir.spi.schema;

/** The kinds of value that typed attributes hold. */
public enum ValueForm {
    TEXT,
    /** One item in each LDAP value, in no order. */
    LIST,
    SIZE,
    COUNT,
    /** Host and port, which may be typed as a URL. */
    HTTP_ADDRESS,
    /** A Java class, or one of the attribute's short names. */
    CLASS_NAME,
    /** A group of job masters by its name or DN, or else a host and port. */
    JOB_MASTER
}
