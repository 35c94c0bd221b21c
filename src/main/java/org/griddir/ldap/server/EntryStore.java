package org.griddir.ldap.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldif.LDIFException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.griddir.model.Access;
import org.griddir.model.Failure;
import org.griddir.os.AtomicFile;

/** The data dir: all entries in one LDIF file, a journal of the writes since, and a lock on that journal. */
final class EntryStore {
    private static final String HEADING = "# griddir store, format ";
    private static final String FORMAT = "1";
    private static final long MIN_COMPACTION_BYTES = 1 << 20;

    private final Path mainFile;
    private final Path journalFile;
    private final FileChannel locked;
    private final Journal journal;
    private final Consumer<String> notes;
    private long compactionThreshold = MIN_COMPACTION_BYTES;

    private EntryStore(Path journalFile, FileChannel locked, Consumer<String> notes) {
        this.mainFile = journalFile.resolveSibling("directory.ldif");
        this.journalFile = journalFile;
        this.locked = locked;
        this.journal = new Journal(locked);
        this.notes = notes;
    }

    /** The kernel ends the lock with the process, so a crash leaves none behind. */
    static EntryStore lock(Path folder, Consumer<String> notes) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw Failure.usage(
                    "--data needs a folder, and " + folder + " is a file. To serve a file, name it without --data.");
        }
        try {
            if (!Files.exists(folder)) {
                Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
                AtomicFile.syncFolder(folder.resolve(".."));
            }
            Path journalFile = folder.resolve("journal");
            FileChannel channel = FileChannel.open(
                    journalFile,
                    Set.of(CREATE, READ, WRITE),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            if (channel.tryLock() == null) {
                channel.close();
                throw Failure.wrong("the data dir " + folder
                        + " is in use by another griddir serve. Stop that one, or give another --data.");
            }
            AtomicFile.syncFolder(folder);
            return new EntryStore(journalFile, channel, notes);
        } catch (IOException e) {
            throw Failure.cannot("open the data dir " + folder, e);
        }
    }

    /** Empty for a new store. */
    Optional<EntryTree> read(SchemaRules rules, Optional<DN> wantedBase) {
        Path reading = mainFile;
        try {
            if (!Files.exists(mainFile) && locked.size() == 0) {
                return Optional.empty();
            }
            EntryTree tree = readMainFile(rules, wantedBase);
            reading = journalFile;
            WriteOperations operations = new WriteOperations(tree);
            RecordFormat writes = journal.read();
            for (EntryUpdate update = writes.next(); update != null; update = writes.next()) {
                List<Entry> put = new ArrayList<>();
                for (Entry entry : update.put()) {
                    put.add(operations.entryAt(entry.getParsedDN(), entry.getAttributes()));
                }
                tree.apply(new EntryUpdate(update.removed(), put));
            }
            return Optional.of(tree);
        } catch (IOException e) {
            throw Failure.cannot("read " + reading, e);
        } catch (LDIFException | LDAPException e) {
            throw Failure.wrong(
                    reading + " is damaged: " + e.getMessage() + " Repair it, or restore the data dir from a backup.");
        }
    }

    private EntryTree readMainFile(SchemaRules rules, Optional<DN> wantedBase)
            throws IOException, LDIFException, LDAPException {
        requireKnownFormat();
        EntryTree tree = null;
        try (InputStream text = Files.newInputStream(mainFile)) {
            RecordFormat records = new RecordFormat(text);
            for (EntryUpdate record = records.next(); record != null; record = records.next()) {
                for (Entry entry : record.put()) {
                    if (tree == null) {
                        tree = emptyTree(rules, entry.getParsedDN(), wantedBase);
                    }
                    add(entry, tree);
                }
            }
        }
        if (tree == null) {
            throw new LDAPException(ResultCode.DECODING_ERROR, "it has no entry.");
        }
        return tree;
    }

    private EntryTree emptyTree(SchemaRules rules, DN base, Optional<DN> wantedBase) {
        if (wantedBase.isPresent() && !rules.isSame(base, wantedBase.get())) {
            throw Failure.wrong(mainFile + " holds the base " + base + ", not " + wantedBase.get()
                    + ". Leave out --base, or give another --data.");
        }
        return new EntryTree(rules, base);
    }

    private static void add(Entry entry, EntryTree tree) throws LDAPException {
        try {
            tree.apply(new WriteOperations(tree).add(entry.getDN(), entry.getAttributes()));
        } catch (LDAPException e) {
            throw new LDAPException(e.getResultCode(), entry.getDN() + ": " + e.getMessage() + ".");
        }
    }

    private void requireKnownFormat() throws IOException {
        try (BufferedReader text = Files.newBufferedReader(mainFile)) {
            String first = Objects.requireNonNullElse(text.readLine(), "");
            if (!first.startsWith(HEADING)) {
                throw Failure.wrong(mainFile + " is not a store of griddir serve: it does not start with \"" + HEADING
                        + FORMAT + "\". Give --data another folder.");
            }
            if (!first.equals(HEADING + FORMAT)) {
                throw Failure.wrong(mainFile + " has format " + first.substring(HEADING.length())
                        + ", and this griddir reads format " + FORMAT + ". Use the griddir that wrote it.");
            }
        }
    }

    void create(EntryTree tree) {
        try {
            save(tree);
        } catch (IOException e) {
            throw Failure.cannot("write " + mainFile, e);
        }
    }

    void append(EntryUpdate update) throws IOException {
        journal.append(update);
    }

    /** The journal may grow as large as the main file, so that rewriting that costs each write a fixed share. */
    void compactIfDue(EntryTree tree) {
        if (journal.length() > compactionThreshold) {
            compact(tree);
        }
    }

    /** Merges the journal into the main file. Nothing is lost if that fails, so a full disk does not stop the server. */
    void compact(EntryTree tree) {
        try {
            if (locked.size() > 0) {
                save(tree);
            }
            compactionThreshold = Math.max(MIN_COMPACTION_BYTES, Files.size(mainFile));
        } catch (IOException e) {
            compactionThreshold = 2 * Math.max(compactionThreshold, journal.length());
            notes.accept(Failure.cannot("rewrite " + mainFile, e).getMessage() + ". The latest writes stay in "
                    + journalFile);
        }
    }

    private void save(EntryTree tree) throws IOException {
        privateFile(mainFile).write(out -> {
            out.write((HEADING + FORMAT + "\n\n").getBytes(UTF_8));
            for (Entry entry : tree.all()) {
                RecordFormat.write(EntryUpdate.put(entry), out);
            }
        });
        journal.clear();
    }

    /** A file of a data dir whose lock is held. */
    static AtomicFile privateFile(Path file) {
        return new AtomicFile(file, Access.of(0600)).through(file.resolveSibling(file.getFileName() + ".new"));
    }

    void unlock() {
        try {
            locked.close();
        } catch (IOException e) {
            notes.accept(Failure.cannot("close " + journalFile, e).getMessage());
        }
    }
}
