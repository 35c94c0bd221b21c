package org.griddir.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ssl.server.keystore.keypassword",
                "fs.s3a.secret.key",
                "fs.s3a.bucket.logs.access.key",
                "fs.s3.awsSecretAccessKey",
                "fs.s3a.session.token",
                "fs.azure.account.key.site.dfs.core.windows.net",
                "fs.adl.oauth2.credential",
                "fs.gs.auth.refresh.token",
                "fs.oss.accessKeySecret",
                "hadoop.zk.auth",
                "javax.jdo.option.ConnectionPassword"
            })
    void theValueOfASecretKeyIsHidden(String key) {
        assertThat(Secrets.shown(key, "hunter2")).isEqualTo(Secrets.HIDDEN);
    }

    @ParameterizedTest
    @CsvSource({
        "hadoop.security.group.mapping.ldap.bind.password.file, /etc/bind",
        "hadoop.security.credential.provider.path, jceks://file/etc/store.jceks",
        "dfs.block.access.token.enable, true",
        "dfs.namenode.keytab.file, /etc/nn.keytab",
        "ssl.server.keystore.password, ${env.STORE}",
        "ha.zookeeper.auth, @/etc/zk-auth",
        "fs.defaultFS, abfs://data@site.dfs.core.windows.net:443/"
    })
    void whatOnlyLeadsToASecretIsShown(String key, String value) {
        assertThat(Secrets.inProperty(key, value)).isFalse();
    }

    @Test
    void aPasswordInsideALongerValueIsHiddenAlone() {
        assertThat(Secrets.shownVariable("HADOOP_OPTS", "-Xmx1g -Djavax.net.ssl.trustStorePassword=hunter2 -server"))
                .isEqualTo("-Xmx1g -Djavax.net.ssl.trustStorePassword=<hidden> -server");
        assertThat(Secrets.shown("site.url", "ftp://me:hunter2@host/")).isEqualTo("ftp://me:<hidden>@host/");
        assertThat(Secrets.shownVariable("HADOOP_CREDSTORE_PASSWORD", "hunter2"))
                .isEqualTo(Secrets.HIDDEN);
    }
}
