package org.griddir.ldap.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPConnectionOptions;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.OperationType;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.griddir.ldap.connect.Connector;
import org.griddir.ldap.store.GridStatus;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldif.GridDn;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Relay;
import org.junit.jupiter.api.Test;

/** On OpenLDAP an add carries a deadline by the server's clock. */
class LateAddIT {
    private static final int ADD_AFTER_THE_MARKER = 2;

    private final LdapServer server = LdapServer.Kind.OPENLDAP.shared();
    private final Connector direct = new Connector(server.settings(server.writer()));
    private final GridDn grid;

    LateAddIT() throws LDAPException {
        grid = new GridDn(new DN("ou=" + UUID.randomUUID() + "," + LdapServer.BASE), "red");
    }

    @Test
    void anAddThatArrivesAfterItsRunGaveUpIsRefused() throws Exception {
        try (Relay relay = Relay.withholding(server, ADD_AFTER_THE_MARKER)) {
            assertThatThrownBy(() -> takeOverAndAdd(relay, Duration.ofMillis(200), Duration.ofMillis(200)))
                    .hasMessageContaining("no answer in time");
            relay.deliverWithheld();
        }

        assertThat(wasAdded()).isFalse();
    }

    @Test
    void aRunThatIsStillWaitingSendsAnExpiredAddAgain() throws Exception {
        AtomicInteger writes = new AtomicInteger();
        Relay.Gate counting = request -> !request.isWrite() || writes.incrementAndGet() > 0;
        try (Relay relay = new Relay(server, counting, Relay.Gate.OPEN)) {
            // A deadline that has always passed, as after a jump of the server's clock.
            takeOverAndAdd(relay, Duration.ofMillis(1), Duration.ofMinutes(2));
        }

        assertThat(writes).hasValue(ADD_AFTER_THE_MARKER + 1);
        assertThat(wasAdded()).isTrue();
    }

    private void takeOverAndAdd(Relay relay, Duration deadline, Duration addTimeout) {
        StoredGrid unfinished = unfinishedGrid();
        new Connector(relay.settings(server.writer())).write((connection, base) -> {
            Lease lease = Lease.take(connection, unfinished, "bob");
            LDAPConnectionOptions options = connection.getConnectionOptions();
            long searchTimeout = options.getResponseTimeoutMillis();
            options.setResponseTimeoutMillis(deadline.toMillis());
            options.setResponseTimeoutMillis(OperationType.ADD, addTimeout.toMillis());
            options.setResponseTimeoutMillis(OperationType.SEARCH, searchTimeout);
            lease.readServerClock();
            lease.write(Containers.addRequest(grid.state()));
            return lease;
        });
    }

    private StoredGrid unfinishedGrid() {
        return direct.write((connection, base) -> {
            GridStatus status =
                    Lease.take(connection, StoredGrid.absent(grid), "ann").confirm();
            return StoredGrid.read(new Searches(connection), status);
        });
    }

    private boolean wasAdded() {
        return direct.read((connection, base) -> new Searches(connection).exists(grid.state()));
    }
}
