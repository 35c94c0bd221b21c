package org.griddir.cli;

import java.nio.file.Files;
import java.time.Instant;
import java.util.Set;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.griddir.hadoop.Keys;
import org.griddir.hadoop.VersionClues;
import org.griddir.ldap.connect.LdapSdk;
import org.griddir.ldap.connect.TlsContexts;
import org.griddir.model.Bytes;
import org.griddir.service.Catalog;
import org.xml.sax.SAXException;

/** Initializes what commands need on another core, while the main thread parses arguments and reads the directory. */
@SuppressWarnings("ReturnValueIgnored")
final class Preloader {
    private static final Set<String> ON_HOSTS = Set.of("boot", "run", "status", "render");
    private static final Set<String> ON_CLIENTS = Set.of("env", "exec", "fs", "job", "distcp", "hook");

    private final Thread forAll = thread(Preloader::loadForAll);

    void start() {
        forAll.start();
    }

    /** A command must wait, because two threads that initialize a cycle of classes from different ends deadlock. */
    void prepareFor(Subcommand command) {
        String name = command.spec.name();
        boolean resolves = ON_HOSTS.contains(name) || ON_CLIENTS.contains(name);
        boolean readsFiles = command.spec.commandLine().getParseResult().hasMatchedOption("--ldif");
        if (resolves && !readsFiles && !name.equals("status")) {
            TlsContexts.initializeFor(command.settings());
        }
        try {
            forAll.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (resolves) {
            boolean readsXml =
                    ON_HOSTS.contains(name) && Files.exists(command.settings().localDir());
            thread(() -> loadForResolving(readsXml)).start();
        }
    }

    private static void loadForAll() {
        Catalog.services();
        Bytes.of("").sha256();
        LdapSdk.initialize();
        Keys.latestSpelling("");
        Instant.parse(Instant.EPOCH.toString());
    }

    // These share no cycle of classes with the command.
    private static void loadForResolving(boolean readsXml) {
        Keys.defaultOf("", VersionClues.IF_UNKNOWN);
        if (!readsXml) {
            return;
        }
        try {
            SAXParserFactory.newDefaultNSInstance().newSAXParser();
        } catch (ParserConfigurationException | SAXException e) {
            throw new AssertionError("the JDK's own parser needs no configuration", e);
        }
    }

    private static Thread thread(Runnable work) {
        Thread thread = new Thread(work, "preloader");
        thread.setDaemon(true);
        return thread;
    }
}
