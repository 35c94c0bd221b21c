package org.griddir.ldif;

import com.unboundid.ldap.sdk.Entry;
import java.util.Collection;
import org.griddir.model.Grid;

/** Writes LDIF. */
public final class LdifText {
    private LdifText() {}

    /** For {@code ldapadd}: parents first, and the same text whatever the order of entries, attributes and values. */
    public static String of(Collection<? extends Entry> entries) {
        throw new UnsupportedOperationException();
    }

    /**
     * The short form that people type. A setting marked as typed is written as a plain property where its entry has no
     * such attribute, or where the attribute would alter its value.
     */
    public static String typed(Grid grid) {
        throw new UnsupportedOperationException();
    }
}
