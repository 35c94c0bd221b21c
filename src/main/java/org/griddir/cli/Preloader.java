package org.griddir.cli;

import org.griddir.hadoop.Keys;
import org.griddir.ldap.connect.LdapSdk;
import org.griddir.model.Bytes;
import org.griddir.service.Catalog;

/** Initializes what nearly every command needs, on another core, while picocli reads its annotations. */
final class Preloader {
    private final Thread thread = new Thread(Preloader::load, "preloader");

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    /** A command must wait, because two threads that initialize a cycle of classes from different ends deadlock. */
    void await() {
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @SuppressWarnings("ReturnValueIgnored")
    private static void load() {
        Catalog.services();
        LdapSdk.initialize();
        Keys.latestSpelling("");
        Bytes.of("").sha256();
    }
}
