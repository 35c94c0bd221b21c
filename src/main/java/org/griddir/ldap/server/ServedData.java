package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.griddir.ldif.GridSchema;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.Failure;

/** The entries being served. Writes take turns, and each is on disk before a reader or its writer learns of it. */
final class ServedData {
    @FunctionalInterface
    interface Edit {
        EntryUpdate plan(WriteOperations edits) throws LDAPException;
    }

    private final EntryTree tree;
    private final WriteOperations edits;
    private final Optional<EntryStore> store;
    private boolean closed;

    private ServedData(EntryTree tree, Optional<EntryStore> store) {
        this.tree = tree;
        this.edits = new WriteOperations(tree);
        this.store = store;
    }

    static ServedData load(ServeOptions options, Consumer<String> notes) {
        Optional<DN> base = options.baseDn();
        Optional<EntryStore> store = options.data().map(folder -> EntryStore.lock(folder, notes));
        try {
            SchemaRules rules = new SchemaRules(GridSchema.withStandard());
            Optional<EntryTree> stored = store.flatMap(found -> found.read(rules, base));
            if (stored.isPresent()
                    && (options.files().isEmpty() || stored.get().all().size() > 1)) {
                if (!options.files().isEmpty()) {
                    notes.accept("The store in " + options.data().orElseThrow()
                            + " already has entries, so no file is loaded. To change it, use griddir apply.");
                }
                store.orElseThrow().tidy(stored.get());
                return new ServedData(stored.get(), store);
            }
            EntryTree tree = seeded(rules, stored.map(EntryTree::base).or(() -> base), options.files());
            store.ifPresent(empty -> empty.create(tree));
            return new ServedData(tree, store);
        } catch (Failure e) {
            store.ifPresent(EntryStore::unlock);
            throw e;
        }
    }

    private static EntryTree seeded(SchemaRules rules, Optional<DN> chosenBase, List<Path> files) {
        DN base = chosenBase.orElseGet(() -> ServeOptions.parse("the base", ServeOptions.USUAL_BASE));
        EntryTree tree = new EntryTree(rules, base);
        List<Entry> entries = new ArrayList<>(List.of(SchemaRules.containerAt(base)));
        if (!files.isEmpty()) {
            entries.addAll(LdifFiles.entries(files, base));
        }
        WriteOperations edits = new WriteOperations(tree);
        for (Entry entry : entries) {
            try {
                tree.apply(edits.add(entry.getDN(), entry.getAttributes()));
            } catch (LDAPException e) {
                throw Failure.wrong("cannot serve " + entry.getDN() + ": " + e.getMessage());
            }
        }
        return tree;
    }

    EntryTree tree() {
        return tree;
    }

    DN base() {
        return tree.base();
    }

    boolean isWritable() {
        return store.isPresent();
    }

    synchronized void write(Edit edit, MarkerFence fence) throws LDAPException {
        if (closed) {
            throw new LDAPException(ResultCode.UNAVAILABLE, "the server is stopping");
        }
        fence.requireNotTakenOver(tree);
        EntryUpdate change = edit.plan(edits);
        try {
            store.orElseThrow().append(change);
        } catch (IOException e) {
            throw new LDAPException(ResultCode.OTHER, "the server cannot write to its disk: " + e.getMessage());
        }
        fence.observe(change, tree);
        tree.apply(change);
        store.orElseThrow().tidyIfDue(tree);
    }

    /** Rewrites the files, which until then still hold what was deleted. */
    synchronized void eraseDeleted() {
        if (!closed && store.isPresent()) {
            store.get().tidy(tree);
        }
    }

    synchronized void close() {
        if (!closed && store.isPresent()) {
            store.get().tidy(tree);
            store.get().unlock();
        }
        closed = true;
    }
}
