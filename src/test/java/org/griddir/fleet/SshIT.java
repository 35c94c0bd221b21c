package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import org.griddir.model.HadoopVersion;
import org.griddir.testing.FreshMachine;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("live")
@Tag("fleet")
class SshIT {
    @Test
    void aRealSshdOnLoopbackCarriesTheQuestionAndTheAnswer() {
        Needs.program("sshd", "openssh-server");

        Run run = FreshMachine.run(HadoopVersion.ONE, """
                dpkg --install /opt/griddir_*.deb >&2
                printf '%s\\n' 'dn: clusterName=red' 'hadoopVersion: 1' 'hadoop.tmp.dir: /srv/hadoop' '' \\
                  'dn: cn=master,clusterName=red' 'objectClass: hadoopNameNode' 'hostname: node1' '' \\
                  'dn: cn=workers,clusterName=red' 'objectClass: hadoopDataNode' 'hostname: 127.0.0.2' >/opt/red.ldif
                read -r url < <(griddir serve /opt/red.ldif)
                printf '%s\\n' "url = $url" "hadoop-home = /opt/hadoop" "user = nobody" "timeout = 120" \\
                  "remote-shell = ssh -F /dev/null -i /srv/key -o StrictHostKeyChecking=no -o UserKnownHostsFile=/srv/known" >>/etc/griddir/griddir.conf
                ssh-keygen -q -t ed25519 -N '' -f /srv/key
                mkdir /run/sshd
                /usr/sbin/sshd -f /dev/null -h /srv/key -o ListenAddress=127.0.0.1 -o AuthorizedKeysFile=/srv/key.pub -o UsePAM=yes
                until ss -Hltn 'sport = 22' | grep -q .; do sleep 0.1; done
                griddir format
                griddir show red --live --host-timeout 120
                griddir roll red --role namenode
                griddir show red --live --host-timeout 120
                """);

        assertThat(run.out())
                .containsPattern(
                        "(?s)down +1 host +node1 +namenode stopped.*silent +1 host +127.0.0.2 [^\n]*Connection refused"
                                + ".*1/1: namenode on node1.*current +1 host +node1");
    }
}
