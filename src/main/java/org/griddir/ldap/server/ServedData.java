package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.griddir.ldif.GridSchema;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.Failure;
import org.jspecify.annotations.Nullable;

/** The entries being served. Writes run one at a time, and each is on disk before a reader or its writer learns of it. */
final class ServedData {
    /** Decides what a request changes, while no other write runs. */
    @FunctionalInterface
    interface WritePlanner {
        EntryUpdate plan(WriteOperations operations) throws LDAPException;
    }

    private final EntryTree tree;
    private final @Nullable EntryStore store;
    private final StoreQuota quota;
    private boolean closed;

    private ServedData(EntryTree tree, @Nullable EntryStore store, ServeLimits limits) {
        this.tree = tree;
        this.quota = new StoreQuota(limits, tree);
        this.store = store;
    }

    /** A store above the limit opens too, as long as it fits the heap, so that its history can be pruned. */
    static ServedData load(ServeOptions options, ServeLimits limits, Consumer<String> notes) {
        try {
            ServedData data = read(options, limits, notes);
            if (data.isWritable() && data.quota.isExceeded()) {
                notes.accept(
                        "The store is full, so it takes no new entries. Prune its history, or " + limits.moreHeap());
            }
            return data;
        } catch (OutOfMemoryError e) {
            throw Failure.wrong("the entries do not fit in memory. Nothing is lost: " + limits.moreHeap());
        }
    }

    private static ServedData read(ServeOptions options, ServeLimits limits, Consumer<String> notes) {
        Optional<DN> base = options.baseDn();
        SchemaRules rules = new SchemaRules(GridSchema.withStandard());
        if (options.data().isEmpty()) {
            return new ServedData(seed(rules, base, options.files()), null, limits);
        }
        EntryStore store = EntryStore.lock(options.data().get(), notes);
        try {
            Optional<EntryTree> stored = store.read(rules, base);
            if (stored.isPresent()
                    && (options.files().isEmpty() || stored.get().all().size() > 1)) {
                if (!options.files().isEmpty()) {
                    notes.accept("The store in " + options.data().get()
                            + " already has entries, so no file is loaded. To change it, use griddir apply.");
                }
                store.compact(stored.get());
                return new ServedData(stored.get(), store, limits);
            }
            if (stored.isPresent()) {
                base = Optional.of(stored.get().base());
            }
            EntryTree tree = seed(rules, base, options.files());
            store.create(tree);
            return new ServedData(tree, store, limits);
        } catch (Failure e) {
            store.unlock();
            throw e;
        }
    }

    private static EntryTree seed(SchemaRules rules, Optional<DN> chosenBase, List<Path> files) {
        DN base = chosenBase.orElse(ServeOptions.parse("the base", ServeOptions.DEFAULT_BASE));
        EntryTree tree = new EntryTree(rules, base);
        List<Entry> entries = new ArrayList<>(List.of(SchemaRules.containerAt(base)));
        if (!files.isEmpty()) {
            entries.addAll(LdifFiles.entries(files, base));
        }
        WriteOperations operations = new WriteOperations(tree);
        for (Entry entry : entries) {
            try {
                tree.apply(operations.add(entry.getDN(), entry.getAttributes()));
            } catch (LDAPException e) {
                throw Failure.wrong("cannot serve " + entry.getDN() + ": " + e.getMessage());
            }
        }
        return tree;
    }

    EntryTree tree() {
        return tree;
    }

    boolean isWritable() {
        return store != null;
    }

    synchronized void write(WritePlanner planner, MarkerFence fence) throws LDAPException {
        if (closed) {
            throw new LDAPException(ResultCode.UNAVAILABLE, "the server is stopping");
        }
        fence.requireNotTakenOver(tree);
        EntryUpdate update = planner.plan(new WriteOperations(tree));
        long growth = quota.admit(update);
        try {
            Objects.requireNonNull(store).append(update);
        } catch (IOException e) {
            throw new LDAPException(ResultCode.OTHER, "the server cannot write to its disk: " + e.getMessage());
        }
        fence.observe(update, tree);
        tree.apply(update);
        quota.grow(growth);
        store.compactIfDue(tree);
    }

    /** Rewrites the files, which until then still hold what was deleted. */
    synchronized void eraseDeleted() {
        if (!closed && store != null) {
            store.compact(tree);
        }
    }

    synchronized void close() {
        if (!closed && store != null) {
            store.compact(tree);
            store.unlock();
        }
        closed = true;
    }
}
