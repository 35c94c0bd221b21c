package org.griddir.ldap.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.unboundid.ldap.protocol.BindRequestProtocolOp;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.net.ssl.SSLSocket;
import org.griddir.ldap.connect.DnsDomain;
import org.griddir.ldap.connect.PasswordFile;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** Who may do what. The admin is no entry, so it cannot lock itself out; any entry with a password may read. */
final class ServerAccounts {
    private static final String PASSWORD_FILE = "admin.password";

    record Account(String dn, boolean mayRead, boolean mayWrite) {}

    private final EntryTree tree;
    private final DN admin;
    private final Optional<String> adminPassword;
    private final boolean requireBind;
    private final boolean allowCleartext;

    private ServerAccounts(
            EntryTree tree, DN admin, Optional<String> adminPassword, boolean requireBind, boolean allowCleartext) {
        this.tree = tree;
        this.admin = admin;
        this.adminPassword = adminPassword;
        this.requireBind = requireBind;
        this.allowCleartext = allowCleartext;
    }

    static ServerAccounts of(ServedData content, ServeOptions options, Settings settings, Consumer<String> notes) {
        DN admin = settings.get(Option.BIND_DN)
                .map(dn -> ServeOptions.parse("bind-dn", dn))
                .orElseGet(() -> DnsDomain.usualAdmin(content.base()));
        Optional<Path> file =
                settings.path(Option.PASSWORD_FILE).or(() -> options.data().map(ServerAccounts::ownPasswordFile));
        if (options.requireBind() && file.isEmpty()) {
            throw Failure.usage("with --require-bind nobody could read. Give --password-file, or --data.");
        }
        Optional<String> password = file.map(PasswordFile::read);
        if (content.isWritable()) {
            notes.accept("To write, bind as " + admin + " with the password in " + file.orElseThrow());
        }
        return new ServerAccounts(
                content.tree(), admin, password, options.requireBind(), settings.isOn(Option.ALLOW_CLEARTEXT));
    }

    private static Path ownPasswordFile(Path data) {
        Path file = data.resolve(PASSWORD_FILE).toAbsolutePath();
        try {
            if (!Files.exists(file)) {
                // With no newline, so that ldapmodify -y takes it too.
                DurableFile.replace(file, Stream.of(PasswordHashes.random()));
            }
            return file;
        } catch (IOException e) {
            throw Failure.cannot("write " + file, e);
        }
    }

    Account anonymous() {
        return new Account("", !requireBind, false);
    }

    Account bind(BindRequestProtocolOp request, Socket socket) throws LDAPException {
        if (request.getVersion() != 3) {
            throw new LDAPException(ResultCode.PROTOCOL_ERROR, "only LDAP version 3 is spoken here");
        }
        if (request.getCredentialsType() != BindRequestProtocolOp.CRED_TYPE_SIMPLE) {
            throw new LDAPException(
                    ResultCode.AUTH_METHOD_NOT_SUPPORTED, "griddir serve takes only simple binds (ldapsearch -x)");
        }
        byte[] password = request.getSimplePassword().getValue();
        if (request.getBindDN().isEmpty() && password.length == 0) {
            return anonymous();
        }
        if (!(socket instanceof SSLSocket) && !socket.getInetAddress().isLoopbackAddress() && !allowCleartext) {
            throw new LDAPException(
                    ResultCode.CONFIDENTIALITY_REQUIRED, "a password needs TLS, unless serve has allow-cleartext");
        }
        return withPassword(tree.rules().parse(request.getBindDN()), password);
    }

    private Account withPassword(DN dn, byte[] password) throws LDAPException {
        boolean isAdmin = tree.rules().key(dn).equals(tree.rules().key(admin));
        boolean fits = isAdmin
                ? adminPassword
                        .filter(right -> MessageDigest.isEqual(password, right.getBytes(UTF_8)))
                        .isPresent()
                : tree.find(dn)
                        .filter(entry -> PasswordHashes.fits(password, entry))
                        .isPresent();
        if (!fits || password.length == 0) {
            throw new LDAPException(ResultCode.INVALID_CREDENTIALS);
        }
        return new Account(dn.toString(), true, isAdmin);
    }
}
