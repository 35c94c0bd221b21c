package org.griddir.resolve;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Reconfigurable;
import org.griddir.hadoop.Refresh;
import org.griddir.testing.Ldif;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UptakeTest {
    private static final String GRID = """
            dn: clusterName=red
            hadoopVersion: %s
            %s

            dn: cn=all,clusterName=red
            objectClass: hadoopNameNode, hadoopDataNode, %s
            hostname: host
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 | ''                                  | hadoop.proxyuser.hue.hosts: a          | namenode PROXY_USERS, resourcemanager PROXY_USERS
            3 | ''                                  | hadoopAdmitListedOnly: TRUE            | namenode HOST_LISTS, resourcemanager HOST_LISTS
            1 | ''                                  | hadoopAdmitListedOnly: TRUE            | namenode HOST_LISTS, jobtracker HOST_LISTS
            3 | ''                                  | yarn.scheduler.capacity.root.queues: a | resourcemanager QUEUES
            1 | ''                                  | mapred.queue.names: default,a          | jobtracker QUEUES
            1 | mapred.queue.names: default,a       | ''                                     | jobtracker restart
            3 | dfs.data.dir: /a                    | dfs.data.dir: /a,/b                    | datanode RECONFIGURATION
            3 | dfs.data.dir: /a,/b                 | dfs.data.dir: /a                       | datanode restart
            1 | dfs.data.dir: /a                    | dfs.data.dir: /a,/b                    | datanode restart
            3 | ''                                  | security.client.protocol.acl: ada      | ''
            3 | hadoop.security.authorization: true | hadoop.security.authorization: true;security.client.protocol.acl: ada | namenode SERVICE_ACLS
            """)
    void eachDaemonTakesAChangeInItsOwnWay(int version, String from, String to, String expected) {
        HostConfig before = host(version, from);
        HostConfig after = host(version, to);

        assertThat(after.daemons().stream()
                        .flatMap(daemon -> {
                            Held old = Held.by(daemon, before);
                            Held now = Held.by(daemon, after);
                            Uptake uptake =
                                    new Uptake(daemon, after, old, now, key -> Reconfigurable.lists(daemon, key));
                            return old.differencesFrom(now).stream()
                                    .map(name -> daemon.label() + " "
                                            + uptake.of(name).map(Refresh::name).orElse("restart"));
                        })
                        .distinct()
                        .collect(joining(", ")))
                .isEqualTo(expected);
    }

    @Test
    void aRemovedTreeOfQueuesIsKeptStoppedInItsSiblingsUnit() {
        String prefix = "yarn.scheduler.capacity.root.";
        HostConfig before = host(3, prefix + "queues: default,teams;" + prefix + "teams.queues: a,b");
        HostConfig after = host(3, prefix + "default.capacity: 3w");

        HostConfig kept = Queues.keeping(
                Queues.removed(Held.by(Daemon.RESOURCE_MANAGER, before).parts(), after), after);

        assertThat(Stream.of(
                                "queues",
                                "default.capacity",
                                "teams.capacity",
                                "teams.queues",
                                "teams.state",
                                "teams.b.state")
                        .map(key -> kept.properties().value(prefix + key).orElseThrow()))
                .containsExactly("default,teams", "3w", "0w", "a,b", "STOPPED", "STOPPED");
    }

    private static HostConfig host(int version, String lines) {
        String roles =
                version == 1 ? "hadoopJobTracker, hadoopTaskTracker" : "hadoopResourceManager, hadoopNodeManager";
        return Resolver.resolve(
                Ldif.grid(GRID.formatted(version, lines.replace(';', '\n'), roles)), "host", Machine.ELSEWHERE);
    }
}
