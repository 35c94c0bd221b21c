package org.griddir.host;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;

/** A host with folders of its own, which renders and starts nothing. The host {@code edge} has no daemon at all. */
record TestHost(Path folder, String name, LdapServer.Account account) {
    /** A grid whose property {@code round} tells its revisions apart. */
    static Path grid(Path folder, String grid, String round, String... edgeHosts) {
        return Scratch.write(folder.resolve(grid + "-" + round + ".ldif"), """
                dn: clusterName=%1$s
                objectClass: hadoopGlobalConfig
                hadoopProperty: round=%2$s

                dn: cn=master,clusterName=%1$s
                objectClass: hadoopNameNode
                hostname: %1$s-master
                hadoopProperty: dfs.name.dir=/srv/name

                dn: cn=edges,clusterName=%1$s
                objectClass: hadoopNodeGroup
                hostname: %3$s
                """.formatted(
                        grid, round, String.join("\nhostname: ", edgeHosts)));
    }

    static String deadUrl() {
        return "ldap://127.0.0.1:" + Scratch.freePort() + "/" + LdapServer.BASE;
    }

    Path conf() {
        return folder.resolve(name + "/conf");
    }

    Path saved() {
        return folder.resolve(name + "/state/saved");
    }

    Map<String, String> variables(String url) {
        Map<String, String> variables = new TreeMap<>(account.at(url));
        variables.put("HOME", folder.resolve(name).toString());
        variables.put("GRIDDIR_CONFIG", "/dev/null");
        variables.put("GRIDDIR_HOST", name);
        variables.put("GRIDDIR_CONF_DIR", conf().toString());
        variables.put("GRIDDIR_STATE_DIR", folder.resolve(name + "/state").toString());
        variables.put("GRIDDIR_LOCAL_DIR", folder.resolve(name + "/local").toString());
        return variables;
    }

    Run run(String url, Object... arguments) {
        return Run.griddir(variables(url), arguments);
    }

    Run render(String url, Object... flags) {
        return run(url, Stream.concat(Stream.of("render"), Stream.of(flags)).toArray());
    }

    String round() {
        return Scratch.read(conf().resolve("core-site.xml")).replaceFirst("(?s).*>round<.*?<value>(.*?)<.*", "$1");
    }
}
