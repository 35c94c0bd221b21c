package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;

import org.griddir.model.HadoopVersion;
import org.griddir.testing.FreshMachine;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The packages that {@code mvn package} made, installed by root on what looks like a machine of its own. */
@Tag("live")
@Tag("client")
class PackagesIT {
    private static final String COUNTS = "be\t2\nnot\t1\nor\t1\nto\t2\n";

    @Test
    void theDebRunsTheMainJobAndItsRemovalKeepsConfigurationAndData() {
        Needs.program("dpkg", "dpkg");

        Run run = FreshMachine.run(HadoopVersion.ONE, """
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
        Run run = FreshMachine.run(HadoopVersion.ONE, """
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

        Run run = FreshMachine.run(HadoopVersion.ONE, """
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
}
