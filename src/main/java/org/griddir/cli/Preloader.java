package org.griddir.cli;

import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.griddir.hadoop.Keys;
import org.griddir.hadoop.VersionClues;
import org.griddir.ldap.connect.LdapSdk;
import org.griddir.ldap.connect.TlsContexts;
import org.griddir.model.Bytes;
import org.griddir.service.Catalog;
import org.xml.sax.SAXException;

/**
 * Initializes what commands need on another core, while the main thread parses arguments and reads the directory. Two
 * threads that initialize a cycle of classes from different ends deadlock, so no two tasks may share such a cycle.
 */
@SuppressWarnings("ReturnValueIgnored")
final class Preloader {
    private static final Set<String> ON_HOSTS = Set.of("boot", "status", "render");
    private static final Set<String> ON_CLIENTS = Set.of("env", "exec", "fs", "job", "distcp", "hook");

    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>(List.of(
            Catalog::services,
            LdapSdk::initialize,
            () -> Bytes.of("").sha256(),
            () -> Instant.parse(Instant.EPOCH.toString()),
            () -> Keys.latestSpelling("")));

    private Thread helper = new Thread(this::runTasks, "preloader");

    void start() {
        helper.setDaemon(true);
        helper.start();
    }

    /** Returns once the command may use any class. */
    void prepareFor(Subcommand command) {
        String name = command.spec.name();
        boolean resolves = ON_HOSTS.contains(name) || ON_CLIENTS.contains(name);
        boolean readsOnlyFiles = name.equals("status")
                || command.spec.commandLine().getParseResult().hasMatchedOption("--ldif");
        if (resolves && !readsOnlyFiles) {
            TlsContexts.initializeFor(command.settings());
        }
        runTasks();
        try {
            helper.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        // The command needs these only later, and they share no cycle with it.
        if (resolves) {
            tasks.add(() -> Keys.defaultOf("", VersionClues.IF_UNKNOWN));
            if (ON_HOSTS.contains(name) && Files.exists(command.settings().localDir())) {
                tasks.add(Preloader::loadXmlParser);
            }
            helper = new Thread(this::runTasks, "preloader");
            start();
        }
    }

    private void runTasks() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
    }

    private static void loadXmlParser() {
        try {
            SAXParserFactory.newDefaultNSInstance().newSAXParser();
        } catch (ParserConfigurationException | SAXException e) {
            throw new AssertionError("the JDK's own parser needs no configuration", e);
        }
    }
}
