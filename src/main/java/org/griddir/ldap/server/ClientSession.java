package org.griddir.ldap.server;

import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.listener.LDAPListenerClientConnection;
import com.unboundid.ldap.listener.LDAPListenerRequestHandler;
import com.unboundid.ldap.protocol.AddRequestProtocolOp;
import com.unboundid.ldap.protocol.AddResponseProtocolOp;
import com.unboundid.ldap.protocol.BindRequestProtocolOp;
import com.unboundid.ldap.protocol.BindResponseProtocolOp;
import com.unboundid.ldap.protocol.CompareRequestProtocolOp;
import com.unboundid.ldap.protocol.CompareResponseProtocolOp;
import com.unboundid.ldap.protocol.DeleteRequestProtocolOp;
import com.unboundid.ldap.protocol.DeleteResponseProtocolOp;
import com.unboundid.ldap.protocol.ExtendedRequestProtocolOp;
import com.unboundid.ldap.protocol.ExtendedResponseProtocolOp;
import com.unboundid.ldap.protocol.LDAPMessage;
import com.unboundid.ldap.protocol.ModifyDNRequestProtocolOp;
import com.unboundid.ldap.protocol.ModifyDNResponseProtocolOp;
import com.unboundid.ldap.protocol.ModifyRequestProtocolOp;
import com.unboundid.ldap.protocol.ModifyResponseProtocolOp;
import com.unboundid.ldap.protocol.SearchRequestProtocolOp;
import com.unboundid.ldap.protocol.SearchResultDoneProtocolOp;
import com.unboundid.ldap.sdk.Control;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPResult;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.extensions.StartTLSExtendedRequest;
import com.unboundid.ldap.sdk.extensions.WhoAmIExtendedRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.net.ssl.SSLSocket;
import org.griddir.ldif.AttributeType;
import org.jspecify.annotations.Nullable;

/** One client's connection, on a thread of its own. What is not allowed here is refused. */
final class ClientSession extends LDAPListenerRequestHandler {

    // A host that loses power never closes its connection.
    private static final Duration IDLE_LIMIT = Duration.ofMinutes(30);

    @FunctionalInterface
    private interface Handler {
        ResultCode handle() throws LDAPException;
    }

    private final ServerContext server;
    private final @Nullable LDAPListenerClientConnection connection;
    private final MarkerFence fence = new MarkerFence();
    private ServerAccounts.Authorization account;
    private volatile boolean deletedRevision;

    /** The SDK makes each session from a first one that has no connection. */
    ClientSession(ServerContext server, @Nullable LDAPListenerClientConnection connection) {
        this.server = server;
        this.connection = connection;
        this.account = server.accounts().anonymous();
    }

    @Override
    public LDAPListenerRequestHandler newInstance(LDAPListenerClientConnection accepted) throws LDAPException {
        try {
            accepted.getSocket().setSoTimeout((int) IDLE_LIMIT.toMillis());
        } catch (SocketException e) {
            throw new LDAPException(ResultCode.CONNECT_ERROR, e);
        }
        return new ClientSession(server, accepted);
    }

    @Override
    public LDAPMessage processBindRequest(int id, BindRequestProtocolOp request, List<Control> controls) {
        account = server.accounts().anonymous();
        return new LDAPMessage(id, new BindResponseProtocolOp(resultOf(controls, () -> {
            account = server.accounts().bind(request, connection().getSocket());
            return ResultCode.SUCCESS;
        })));
    }

    @Override
    public LDAPMessage processSearchRequest(int id, SearchRequestProtocolOp request, List<Control> controls) {
        eraseDeletedRevisions();
        List<Control> responseControls = new ArrayList<>();
        LDAPResult result = resultOf(controls, () -> {
            requireReader();
            SearchOperation search = SearchOperation.run(server, request, controls);
            for (Entry entry : search.entries()) {
                connection().sendSearchResultEntry(id, entry);
            }
            responseControls.addAll(search.controls());
            return search.result();
        });
        return new LDAPMessage(id, new SearchResultDoneProtocolOp(result), responseControls);
    }

    @Override
    public LDAPMessage processCompareRequest(int id, CompareRequestProtocolOp request, List<Control> controls) {
        return new LDAPMessage(id, new CompareResponseProtocolOp(resultOf(controls, () -> {
            requireReader();
            EntryTree tree = server.data().tree();
            Entry entry =
                    PasswordHashes.withoutPassword(tree.require(tree.rules().parse(request.getDN())));
            Filter equal = Filter.createEqualityFilter(
                    request.getAttributeName(), request.getAssertionValue().getValue());
            return equal.matchesEntry(entry) ? ResultCode.COMPARE_TRUE : ResultCode.COMPARE_FALSE;
        })));
    }

    @Override
    public LDAPMessage processAddRequest(int id, AddRequestProtocolOp request, List<Control> controls) {
        return new LDAPMessage(
                id,
                new AddResponseProtocolOp(
                        write(controls, operations -> operations.add(request.getDN(), request.getAttributes()))));
    }

    @Override
    public LDAPMessage processModifyRequest(int id, ModifyRequestProtocolOp request, List<Control> controls) {
        return new LDAPMessage(
                id,
                new ModifyResponseProtocolOp(
                        write(controls, operations -> operations.modify(request.getDN(), request.getModifications()))));
    }

    @Override
    public LDAPMessage processDeleteRequest(int id, DeleteRequestProtocolOp request, List<Control> controls) {
        return new LDAPMessage(id, new DeleteResponseProtocolOp(write(controls, operations -> {
            EntryUpdate update = operations.delete(request.getDN());
            if (operations.tree().require(update.removed().get(0)).hasAttribute(AttributeType.SNAPSHOT.ldapName())) {
                deletedRevision = true;
            }
            return update;
        })));
    }

    @Override
    public void closeInstance() {
        eraseDeletedRevisions();
    }

    // A revision may be pruned for the secret in it. Waiting for the end of a run of deletions rewrites the files once.
    private void eraseDeletedRevisions() {
        if (deletedRevision) {
            deletedRevision = false;
            server.data().eraseDeleted();
        }
    }

    @Override
    public LDAPMessage processModifyDNRequest(int id, ModifyDNRequestProtocolOp request, List<Control> controls) {
        return new LDAPMessage(
                id, new ModifyDNResponseProtocolOp(write(controls, operations -> operations.rename(request))));
    }

    @Override
    public LDAPMessage processExtendedRequest(int id, ExtendedRequestProtocolOp request, List<Control> controls) {
        if (request.getOID().equals(WhoAmIExtendedRequest.WHO_AM_I_REQUEST_OID)) {
            ASN1OctetString name = new ASN1OctetString(account.dn().isEmpty() ? "" : "dn:" + account.dn());
            return new LDAPMessage(
                    id, new ExtendedResponseProtocolOp(ResultCode.SUCCESS_INT_VALUE, null, null, null, null, name));
        }
        boolean mayStartTls = server.tls().isPresent() && !(connection().getSocket() instanceof SSLSocket);
        return new LDAPMessage(id, new ExtendedResponseProtocolOp(resultOf(controls, () -> {
            if (!mayStartTls || !request.getOID().equals(StartTLSExtendedRequest.STARTTLS_REQUEST_OID)) {
                throw new LDAPException(ResultCode.PROTOCOL_ERROR, "this extended operation is not supported");
            }
            return startTls(id);
        })));
    }

    // The answer must go out in clear, so the SDK drops the one that the caller then returns.
    private ResultCode startTls(int id) throws LDAPException {
        OutputStream clear =
                connection().convertToTLS(server.tls().orElseThrow().getSocketFactory());
        try {
            clear.write(new LDAPMessage(id, new ExtendedResponseProtocolOp(new LDAPResult(id, ResultCode.SUCCESS)))
                    .encode()
                    .encode());
            return ResultCode.SUCCESS;
        } catch (IOException e) {
            throw new LDAPException(ResultCode.SERVER_DOWN, e);
        }
    }

    private LDAPResult write(List<Control> controls, ServedData.WritePlanner planner) {
        return resultOf(controls, () -> {
            if (!server.data().isWritable()) {
                throw new LDAPException(
                        ResultCode.UNWILLING_TO_PERFORM,
                        "this directory is read-only. To take changes, start griddir serve with --data DIR.");
            }
            if (!account.mayWrite()) {
                throw new LDAPException(ResultCode.INSUFFICIENT_ACCESS_RIGHTS, "only the admin account may write");
            }
            server.data().write(planner, fence);
            return ResultCode.SUCCESS;
        });
    }

    private void requireReader() throws LDAPException {
        if (!account.mayRead()) {
            throw new LDAPException(ResultCode.INSUFFICIENT_ACCESS_RIGHTS, "this server answers no anonymous reader");
        }
    }

    private static LDAPResult resultOf(List<Control> controls, Handler handler) {
        try {
            for (Control control : controls) {
                if (control.isCritical() && !ServerContext.SUPPORTED_CONTROLS.contains(control.getOID())) {
                    throw new LDAPException(
                            ResultCode.UNAVAILABLE_CRITICAL_EXTENSION,
                            "the control " + control.getOID() + " is not supported");
                }
            }
            return new LDAPResult(-1, handler.handle());
        } catch (LDAPException e) {
            return new LDAPResult(-1, e.getResultCode(), e.getMessage(), null, List.<String>of(), List.<Control>of());
        }
    }

    private LDAPListenerClientConnection connection() {
        return Objects.requireNonNull(connection);
    }
}
