package org.griddir.ldap.read;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Relay;

/** What one read costs: the bytes of the answers, and the round trips. */
record Traffic(int bytes, int roundTrips) {
    static Traffic of(LdapServer server, Consumer<Directory> read) throws IOException {
        Meter meter = new Meter();
        try (Relay relay = new Relay(server, meter::request, meter::answer)) {
            read.accept(new Directory(relay.settings(server.reader())));
        }
        return meter.total();
    }

    /** Holds answers back until the reader is idle, so that requests which were sent together count as one round trip. */
    private static final class Meter {
        private final Thread reader = Thread.currentThread();
        private int bytes;
        private int roundTrips;
        private int requests;
        private boolean answered = true;

        synchronized boolean request(Relay.Message message) {
            roundTrips += answered && !message.isUnbind() ? 1 : 0;
            answered = false;
            requests++;
            return true;
        }

        boolean answer(Relay.Message message) throws InterruptedException {
            for (int seen = -1; !isAnswered() && (seen != requests() || isBusy()); ) {
                seen = requests();
                Thread.sleep(100);
            }
            synchronized (this) {
                answered = true;
                bytes += message.size();
            }
            return true;
        }

        synchronized Traffic total() {
            return new Traffic(bytes, roundTrips);
        }

        // A thread that waits on a socket counts as runnable too.
        private boolean isBusy() {
            return reader.getState() == Thread.State.RUNNABLE
                    && Stream.of(reader.getStackTrace())
                            .noneMatch(frame -> frame.getClassName().endsWith("NioSocketImpl")
                                    && frame.getMethodName().equals("read"));
        }

        private synchronized boolean isAnswered() {
            return answered;
        }

        private synchronized int requests() {
            return requests;
        }
    }
}
