package org.griddir.ldap.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.unboundid.ldap.protocol.BindRequestProtocolOp;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.function.Consumer;
import javax.net.ssl.SSLSocket;
import org.griddir.ldap.connect.DnsDomain;
import org.griddir.ldap.connect.PasswordFile;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** Who may do what. The admin is not an entry, so it cannot lock itself out; any entry with a password may read. */
final class ServerAccounts {
    private static final String PASSWORD_FILE = "admin.password";

    /** What a connection is bound as. */
    record Authorization(String dn, boolean mayRead, boolean mayWrite) {}

    private final EntryTree tree;
    private final DN admin;
    private final Optional<String> adminPassword;
    private final boolean requireBind;
    private final boolean allowCleartext;

    ServerAccounts(ServedData data, ServeOptions options, Settings settings, Consumer<String> notes) {
        this.tree = data.tree();
        this.requireBind = options.requireBind();
        this.allowCleartext = settings.isOn(Option.ALLOW_CLEARTEXT);
        Optional<String> bindDn = settings.get(Option.BIND_DN);
        this.admin =
                bindDn.isPresent() ? ServeOptions.parse("bind-dn", bindDn.get()) : DnsDomain.defaultAdmin(tree.base());

        Optional<Path> file = settings.path(Option.PASSWORD_FILE);
        if (file.isEmpty() && options.data().isPresent()) {
            file = Optional.of(generatedPasswordFile(options.data().get()));
        }
        if (requireBind && file.isEmpty()) {
            throw Failure.usage("with --require-bind nobody could read. Give --password-file, or --data.");
        }
        this.adminPassword = file.map(PasswordFile::read);
        if (data.isWritable()) {
            notes.accept("To write, bind as " + admin + " with the password in " + file.orElseThrow());
        }
    }

    private static Path generatedPasswordFile(Path dataDir) {
        Path file = dataDir.resolve(PASSWORD_FILE).toAbsolutePath();
        try {
            if (!Files.exists(file)) {
                // With no newline, so that ldapmodify -y takes it too.
                EntryStore.privateFile(file).write(PasswordHashes.randomPassword());
            }
            return file;
        } catch (IOException e) {
            throw Failure.cannot("write " + file, e);
        }
    }

    Authorization anonymous() {
        return new Authorization("", !requireBind, false);
    }

    Authorization bind(BindRequestProtocolOp request, Socket socket) throws LDAPException {
        if (request.getVersion() != 3) {
            throw new LDAPException(ResultCode.PROTOCOL_ERROR, "only LDAP version 3 is supported");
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
        DN dn = tree.rules().parse(request.getBindDN());
        boolean isAdmin = tree.rules().isSame(dn, admin);
        boolean isValid = isAdmin ? isAdminPassword(password) : isPasswordOf(dn, password);
        if (!isValid || password.length == 0) {
            throw new LDAPException(ResultCode.INVALID_CREDENTIALS);
        }
        return new Authorization(dn.toString(), true, isAdmin);
    }

    private boolean isAdminPassword(byte[] password) {
        return adminPassword.isPresent()
                && MessageDigest.isEqual(password, adminPassword.get().getBytes(UTF_8));
    }

    private boolean isPasswordOf(DN dn, byte[] password) {
        Optional<Entry> entry = tree.find(dn);
        return entry.isPresent() && PasswordHashes.matches(password, entry.get());
    }
}
