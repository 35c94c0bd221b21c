package org.griddir.ldif;

import static java.util.stream.Collectors.joining;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPInterface;
import com.unboundid.ldap.sdk.schema.Schema;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.griddir.model.Failure;
import org.jspecify.annotations.Nullable;

/** Finds out before a write whether a server's schema is too old for it. */
public final class ServerSchema {
    private ServerSchema() {}

    /**
     * Fails, with the command that upgrades the server, if it lacks a class that a grid's entries have. A server that
     * hides its schema passes, and refuses the write itself.
     */
    public static void require(LDAPInterface server, String grid, Collection<? extends Entry> entries)
            throws LDAPException {
        SortedSet<ObjectClass> used = laterClassesIn(entries);
        if (used.isEmpty()) {
            return;
        }
        Schema schema = visibleSchema(server);
        if (schema == null || schema.getObjectClass(ObjectClass.GRID.ldapName()) == null) {
            return;
        }
        List<ObjectClass> missing = used.stream()
                .filter(known -> schema.getObjectClass(known.ldapName()) == null)
                .toList();
        if (!missing.isEmpty()) {
            throw Failure.wrong(refusal(grid, missing));
        }
    }

    // Each later attribute is in a class of the same version, so the classes tell all.
    private static SortedSet<ObjectClass> laterClassesIn(Collection<? extends Entry> entries) {
        SortedSet<ObjectClass> used = new TreeSet<>();
        for (Entry entry : entries) {
            for (String name : Objects.requireNonNullElse(entry.getObjectClassValues(), new String[0])) {
                Optional<ObjectClass> known = ObjectClass.named(name);
                if (known.isPresent() && known.get().schemaVersion() > GridFormat.FIRST) {
                    used.add(known.get());
                }
            }
        }
        return used;
    }

    private static @Nullable Schema visibleSchema(LDAPInterface server) throws LDAPException {
        try {
            return server.getSchema();
        } catch (LDAPException e) {
            if (e.getResultCode().isConnectionUsable()) {
                return null;
            }
            throw e;
        }
    }

    private static String refusal(String grid, List<ObjectClass> missing) {
        IntSummaryStatistics versions =
                missing.stream().mapToInt(ObjectClass::schemaVersion).summaryStatistics();
        return "grid " + grid + " needs schema " + versions.getMax() + ", and the server lacks "
                + missing.stream().map(ObjectClass::ldapName).collect(joining(", "))
                + ". The grid was not changed. Print the upgrade with \"griddir schema --format FORMAT --upgrade-from "
                + (versions.getMin() - 1) + "\" (FORMAT is one of " + String.join(", ", SchemaFormat.labels())
                + "), and load it on every server as its first lines say. If the server is griddir serve, restart it with this version.";
    }
}
