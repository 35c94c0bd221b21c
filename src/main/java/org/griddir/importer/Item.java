package org.griddir.importer;

import org.griddir.model.Bytes;

/** Something of a conf dir that the directory can hold. Hosts that have equal items are alike. */
sealed interface Item {
    /** Equal for the same property or file on two hosts, whatever its value. */
    String identity();

    String shown();

    record Key(String file, String key, String value, boolean isFinal) implements Item {
        /** Hadoop takes an empty value for none, and griddir derives nothing for a key that is set. */
        static Key unset(String file, String key) {
            return new Key(file, key, "", false);
        }

        @Override
        public String identity() {
            return file + ": " + key;
        }

        @Override
        public String shown() {
            return (value.isEmpty() ? "empty" : value) + (isFinal ? " (final)" : "");
        }
    }

    record File(String name, Bytes content, boolean executable) implements Item {
        @Override
        public String identity() {
            return name;
        }

        @Override
        public String shown() {
            return content + " with SHA-256 " + content.sha256().substring(0, 8) + (executable ? ", executable" : "");
        }
    }
}
