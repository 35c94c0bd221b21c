package org.griddir.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.SearchScope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.griddir.config.Property;
import org.griddir.ldap.read.Directory;
import org.griddir.model.Membership;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;

/** The morning after a power cut: every host asks at once, each over a connection of its own. */
final class CrowdBenchmark {
    private static final int HOSTS = 10_000;
    private static final int AT_ONCE = 200;
    private static final int GROUPS = 50;
    private static final String BARE = "connect, bind and one search";

    private CrowdBenchmark() {}

    static void run(Bench bench) {
        for (LdapServer.Kind kind : List.of(LdapServer.Kind.OPENLDAP, LdapServer.Kind.SERVE)) {
            try (LdapServer server = kind.start()) {
                Run.griddir(
                                server.asWriter(),
                                "apply",
                                "--yes",
                                bench.file("red.ldif", GeneratedGrids.of(HOSTS, GROUPS, 250)))
                        .succeeded();
                Settings settings = server.settings(server.reader());
                Map<String, IntFunction<Bench.Cost>> contenders = new LinkedHashMap<>();
                contenders.put(BARE, round -> crowd(host -> search(server, host)));
                contenders.put("read and resolve", round -> crowd(host -> resolve(settings, host)));
                Bench.print("10,000 hosts, 200 at a time, " + kind, Bench.interleave(3, contenders), BARE);
            }
        }
    }

    private static Bench.Cost crowd(IntConsumer host) {
        ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
        try {
            return Bench.timed(() -> IntStream.rangeClosed(1, HOSTS)
                    .mapToObj(number -> CompletableFuture.runAsync(() -> host.accept(number), pool))
                    .toList()
                    .forEach(CompletableFuture::join));
        } finally {
            pool.shutdownNow();
        }
    }

    private static void search(LdapServer server, int host) {
        try (LDAPConnection connection = server.connect(server.reader())) {
            String filter = "(&(objectClass=hadoopDataNode)(hostname=node" + host + "))";
            assertThat(Scratch.unchecked(() -> connection.search(LdapServer.BASE, SearchScope.SUB, filter, "cn"))
                            .getEntryCount())
                    .isOne();
        }
    }

    private static void resolve(Settings settings, int host) {
        Membership found = new Directory(settings).forHost(List.of("node" + host), Optional.empty());
        HostConfig config = Resolver.resolve(found.grid(), found.host(), Machine.ELSEWHERE);
        assertThat(config.configuration().property("dfs.datanode.data.dir").map(Property::value))
                .contains(GeneratedGrids.dataDirOf(host, GROUPS));
    }
}
