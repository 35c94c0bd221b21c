package org.griddir.client;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.testing.HadoopInstall;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import static org.assertj.core.api.Assertions.assertThat;

/** The packages that {@code mvn package} made, installed by root on what looks like a machine of its own. */
class PackagesIT {
    private static final String COUNTS = "be\t2\nnot\t1\nor\t1\nto\t2\n";

    @TempDir
    Path scratch;

    @BeforeAll
    static void needs() {
        Needs.root("for namespaces and overlays");
        Needs.program("ip", "iproute2");
        Needs.that(Files.isDirectory(Path.of("target/package")), "needs the packages, which -Dquick leaves out");
    }

    @Test
    void theDebRunsTheMainJobAndItsRemovalKeepsConfigurationAndData() {
        Needs.program("dpkg", "dpkg");

        Run run = onAFreshMachine("""
                dpkg --install /opt/griddir_*.deb
                ls /usr/lib/griddir/lib/*.jsa /lib/systemd/system/griddir.service /usr/lib/griddir/schema/openldap
                ls /usr/share/bash-completion/completions/griddir /usr/share/zsh/vendor-completions/_griddir
                main_job /etc/init.d/griddir start
                dpkg --remove griddir
                test ! -e /usr/lib/griddir
                grep ^url /etc/griddir/griddir.conf
                ls /etc/hadoop/conf/core-site.xml /srv/hadoop/dfs/name/current/fsimage
                """);

        assertThat(run.out()).containsSubsequence(COUNTS, "url = ldap://", "fsimage");
    }

    @Test
    void theTarballRunsTheMainJob() {
        Run run = onAFreshMachine("""
                tar -xzf /opt/griddir-*.tar.gz -C /opt
                ln -s /opt/griddir-*/bin/griddir /usr/local/bin
                main_job griddir boot
                cat /opt/griddir-*/man/man1/griddir.1
                """);

        assertThat(run.out()).containsSubsequence(COUNTS, ".SS boot", ".SS listgrids", ".SH SETTINGS", ".SH FILES");
    }

    @Test
    void theRpmInstallsAndItsRemovalKeepsConfiguration() {
        Needs.program("rpm", "rpm");

        Run run = onAFreshMachine("""
                rpm --dbpath /srv/rpm --install --nodeps /opt/griddir-*.rpm
                griddir listgrids --ldif /usr/lib/griddir/ldif-examples/green.ldif
                /usr/lib/griddir/bootstrap/quickstart --help
                test -x /etc/rc.d/init.d/griddir
                echo grid = mine >>/etc/griddir/griddir.conf
                rpm --dbpath /srv/rpm --erase griddir
                test ! -e /usr/lib/griddir
                tail -1 /etc/griddir/griddir.conf.rpmsave
                """);

        assertThat(run.out()).containsSubsequence("green\n", "usage: quickstart", "grid = mine\n");
    }

    private Run onAFreshMachine(String script) {
        return Run.program(
                        Map.of(
                                "SCRATCH", scratch.toString(),
                                "HADOOP", HadoopInstall.of(HadoopVersion.ONE).home().toString()),
                        "unshare", "--mount", "--net", "--uts", "--pid", "--fork", "--kill-child", "--mount-proc",
                        "bash", "-c", ". src/test/resources/org/griddir/client/fresh-machine.sh\n" + script)
                .succeeded();
    }
}
