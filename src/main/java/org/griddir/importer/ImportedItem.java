package org.griddir.importer;

import org.griddir.model.Bytes;

/** A property or file of a conf dir, as the directory can hold it. Hosts with equal items can share a group. */
sealed interface ImportedItem {
    /** Equal for the same property or file on two hosts, whatever its value. */
    String name();

    /** Its value, for a report. */
    String describe();

    record KeyValue(String file, String key, String value, boolean isFinal) implements ImportedItem {
        /** Hadoop takes an empty value for none, and griddir derives nothing for a key that is declared. */
        static KeyValue empty(String file, String key) {
            return new KeyValue(file, key, "", false);
        }

        @Override
        public String name() {
            return file + ": " + key;
        }

        @Override
        public String describe() {
            return (value.isEmpty() ? "empty" : value) + (isFinal ? " (final)" : "");
        }
    }

    record WholeFile(String name, Bytes content, boolean executable) implements ImportedItem {
        @Override
        public String describe() {
            return content + " with SHA-256 " + content.sha256().substring(0, 8) + (executable ? ", executable" : "");
        }
    }
}
