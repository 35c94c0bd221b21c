package org.griddir.directory;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPConnectionOptions;
import com.unboundid.ldap.sdk.LDAPException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** Opens a connection and binds. */
record Login(String account, String password) {
    static Login from(Settings settings) {
        return new Login(
                settings.get(Option.BIND_DN).orElse(""),
                settings.path(Option.PASSWORD_FILE).map(Login::password).orElse(""));
    }

    private static String password(Path file) {
        try {
            return Files.readString(file).lines().findFirst().orElse("");
        } catch (IOException e) {
            throw Failure.cannot("read the password in " + file, e);
        }
    }

    LDAPConnection open(ServerUrl server, Duration wait) throws LDAPException {
        LDAPConnectionOptions options = new LDAPConnectionOptions();
        options.setConnectTimeoutMillis((int) wait.toMillis());
        options.setResponseTimeoutMillis(wait.toMillis());
        return new LDAPConnection(options, server.host(), server.port(), account, password);
    }
}
