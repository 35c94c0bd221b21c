package org.griddir.ldap.server;

import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.protocol.AddRequestProtocolOp;
import com.unboundid.ldap.protocol.AddResponseProtocolOp;
import com.unboundid.ldap.protocol.BindResponseProtocolOp;
import com.unboundid.ldap.protocol.CompareRequestProtocolOp;
import com.unboundid.ldap.protocol.CompareResponseProtocolOp;
import com.unboundid.ldap.protocol.DeleteResponseProtocolOp;
import com.unboundid.ldap.protocol.ExtendedResponseProtocolOp;
import com.unboundid.ldap.protocol.LDAPMessage;
import com.unboundid.ldap.protocol.ModifyDNResponseProtocolOp;
import com.unboundid.ldap.protocol.ModifyRequestProtocolOp;
import com.unboundid.ldap.protocol.ModifyResponseProtocolOp;
import com.unboundid.ldap.protocol.ProtocolOp;
import com.unboundid.ldap.protocol.SearchResultDoneProtocolOp;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Control;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPResult;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.extensions.NoticeOfDisconnectionExtendedResult;
import com.unboundid.ldap.sdk.extensions.StartTLSExtendedRequest;
import com.unboundid.ldap.sdk.extensions.WhoAmIExtendedRequest;
import java.io.IOException;
import java.util.List;
import javax.net.ssl.SSLSocket;
import org.griddir.ldif.AttributeType;

/** Answers one client's requests, in order. What is not allowed here is refused. */
final class ClientSession {
    private final ServerContext server;
    private final ClientConnection connection;
    private final MarkerFence fence = new MarkerFence();
    private ServerAccounts.Authorization account;
    private boolean deletedRevision;

    ClientSession(ServerContext server, ClientConnection connection) {
        this.server = server;
        this.connection = connection;
        this.account = server.accounts().anonymous();
    }

    /** Until the client unbinds, or sends what cannot be answered. */
    void run() throws IOException {
        try {
            RawRequest request = connection.nextRequest();
            while (request.operation() != LDAPMessage.PROTOCOL_OP_TYPE_UNBIND_REQUEST) {
                answer(request);
                request = connection.nextRequest();
            }
        } catch (LDAPException e) {
            disconnect(String.valueOf(e.getMessage()));
        } catch (StackOverflowError e) {
            disconnect("the filter is nested too deeply");
        } finally {
            eraseDeletedRevisions();
        }
    }

    private void disconnect(String reason) throws IOException {
        NoticeOfDisconnectionExtendedResult notice =
                new NoticeOfDisconnectionExtendedResult(ResultCode.PROTOCOL_ERROR, reason);
        connection.send(new LDAPMessage(0, new ExtendedResponseProtocolOp(notice)));
    }

    private void answer(RawRequest raw) throws IOException, LDAPException {
        if (!account.mayWrite() && raw.length() > ServeLimits.READER_REQUEST_BYTES) {
            throw new LDAPException(ResultCode.PROTOCOL_ERROR, "only the admin may send a request of over 256 KB");
        }
        int limit = server.limits().adminRequestBytes();
        if (raw.length() > limit) {
            raw.skip();
            respond(raw, server.limits().tooLarge("one request", limit).toLDAPResult());
            return;
        }
        LDAPMessage request = raw.decode();
        connection.stopWaiting();
        if (raw.operation() == LDAPMessage.PROTOCOL_OP_TYPE_ABANDON_REQUEST) {
            return;
        }
        if (raw.operation() == LDAPMessage.PROTOCOL_OP_TYPE_BIND_REQUEST) {
            authorize(server.accounts().anonymous());
        }
        try {
            requireSupported(request.getControls());
            perform(raw, request);
        } catch (LDAPException e) {
            respond(raw, new LDAPResult(-1, e.getResultCode(), e.getMessage(), null, List.<String>of(), List.of()));
        } catch (RuntimeException e) {
            respond(raw, new LDAPException(ResultCode.OTHER, "the server failed on this request: " + e).toLDAPResult());
        }
    }

    private void perform(RawRequest raw, LDAPMessage request) throws IOException, LDAPException {
        ResultCode result = ResultCode.SUCCESS;
        switch (raw.operation()) {
            case LDAPMessage.PROTOCOL_OP_TYPE_SEARCH_REQUEST -> {
                search(request);
                return;
            }
            case LDAPMessage.PROTOCOL_OP_TYPE_EXTENDED_REQUEST -> {
                extend(raw.id(), request.getExtendedRequestProtocolOp().getOID());
                return;
            }
            case LDAPMessage.PROTOCOL_OP_TYPE_BIND_REQUEST ->
                authorize(server.accounts().bind(request.getBindRequestProtocolOp(), connection.socket()));
            case LDAPMessage.PROTOCOL_OP_TYPE_COMPARE_REQUEST ->
                result = compare(request.getCompareRequestProtocolOp());
            case LDAPMessage.PROTOCOL_OP_TYPE_ADD_REQUEST -> add(request.getAddRequestProtocolOp());
            case LDAPMessage.PROTOCOL_OP_TYPE_MODIFY_REQUEST -> modify(request.getModifyRequestProtocolOp());
            case LDAPMessage.PROTOCOL_OP_TYPE_DELETE_REQUEST ->
                delete(request.getDeleteRequestProtocolOp().getDN());
            case LDAPMessage.PROTOCOL_OP_TYPE_MODIFY_DN_REQUEST ->
                write(0, operations -> operations.rename(request.getModifyDNRequestProtocolOp()));
            default -> throw notARequest();
        }
        respond(raw, new LDAPResult(-1, result));
    }

    private void respond(RawRequest request, LDAPResult result) throws IOException, LDAPException {
        ProtocolOp response = switch (request.operation()) {
            case LDAPMessage.PROTOCOL_OP_TYPE_BIND_REQUEST -> new BindResponseProtocolOp(result);
            case LDAPMessage.PROTOCOL_OP_TYPE_SEARCH_REQUEST -> new SearchResultDoneProtocolOp(result);
            case LDAPMessage.PROTOCOL_OP_TYPE_COMPARE_REQUEST -> new CompareResponseProtocolOp(result);
            case LDAPMessage.PROTOCOL_OP_TYPE_ADD_REQUEST -> new AddResponseProtocolOp(result);
            case LDAPMessage.PROTOCOL_OP_TYPE_MODIFY_REQUEST -> new ModifyResponseProtocolOp(result);
            case LDAPMessage.PROTOCOL_OP_TYPE_DELETE_REQUEST -> new DeleteResponseProtocolOp(result);
            case LDAPMessage.PROTOCOL_OP_TYPE_MODIFY_DN_REQUEST -> new ModifyDNResponseProtocolOp(result);
            case LDAPMessage.PROTOCOL_OP_TYPE_EXTENDED_REQUEST -> new ExtendedResponseProtocolOp(result);
            default -> throw notARequest();
        };
        connection.send(new LDAPMessage(request.id(), response));
    }

    private static LDAPException notARequest() {
        return new LDAPException(ResultCode.PROTOCOL_ERROR, "this message is not a request");
    }

    private void authorize(ServerAccounts.Authorization authorization) {
        account = authorization;
        connection.setAdmin(authorization.mayWrite());
    }

    private void search(LDAPMessage request) throws IOException, LDAPException {
        eraseDeletedRevisions();
        requireReader();
        SearchOperation search =
                SearchOperation.run(server, request.getSearchRequestProtocolOp(), request.getControls());
        for (Entry entry : search.entries()) {
            connection.send(request.getMessageID(), search.view().apply(entry));
        }
        ProtocolOp done = new SearchResultDoneProtocolOp(new LDAPResult(-1, search.result()));
        connection.send(new LDAPMessage(request.getMessageID(), done, search.controls()));
    }

    private ResultCode compare(CompareRequestProtocolOp request) throws LDAPException {
        requireReader();
        EntryTree tree = server.data().tree();
        Entry entry = PasswordHashes.withoutPassword(tree.require(tree.rules().parse(request.getDN())));
        Filter equal = Filter.createEqualityFilter(
                request.getAttributeName(), request.getAssertionValue().getValue());
        return equal.matchesEntry(entry) ? ResultCode.COMPARE_TRUE : ResultCode.COMPARE_FALSE;
    }

    private void add(AddRequestProtocolOp request) throws LDAPException {
        long values =
                request.getAttributes().stream().mapToLong(Attribute::size).sum();
        write(values, operations -> operations.add(request.getDN(), request.getAttributes()));
    }

    private void modify(ModifyRequestProtocolOp request) throws LDAPException {
        long values = request.getModifications().stream()
                .filter(change -> !change.getModificationType().equals(ModificationType.DELETE))
                .mapToLong(change -> change.getRawValues().length)
                .sum();
        write(values, operations -> operations.modify(request.getDN(), request.getModifications()));
    }

    private void delete(String dn) throws LDAPException {
        write(0, operations -> {
            EntryUpdate update = operations.delete(dn);
            if (operations.tree().require(update.removed().get(0)).hasAttribute(AttributeType.SNAPSHOT.ldapName())) {
                deletedRevision = true;
            }
            return update;
        });
    }

    // A revision may be pruned for the secret in it. Waiting for the end of a run of deletions rewrites the files once.
    private void eraseDeletedRevisions() {
        if (deletedRevision) {
            deletedRevision = false;
            server.data().eraseDeleted();
        }
    }

    private void extend(int id, String oid) throws IOException, LDAPException {
        if (oid.equals(WhoAmIExtendedRequest.WHO_AM_I_REQUEST_OID)) {
            ASN1OctetString name = new ASN1OctetString(account.dn().isEmpty() ? "" : "dn:" + account.dn());
            connection.send(new LDAPMessage(
                    id, new ExtendedResponseProtocolOp(ResultCode.SUCCESS_INT_VALUE, null, null, null, null, name)));
            return;
        }
        boolean mayStartTls = server.tls().isPresent() && !(connection.socket() instanceof SSLSocket);
        if (!mayStartTls || !oid.equals(StartTLSExtendedRequest.STARTTLS_REQUEST_OID)) {
            throw new LDAPException(ResultCode.PROTOCOL_ERROR, "this extended operation is not supported");
        }
        connection.send(new LDAPMessage(id, new ExtendedResponseProtocolOp(new LDAPResult(id, ResultCode.SUCCESS))));
        connection.startTls(server.tls().orElseThrow());
    }

    private void write(long newValues, ServedData.WritePlanner planner) throws LDAPException {
        if (!server.data().isWritable()) {
            throw new LDAPException(
                    ResultCode.UNWILLING_TO_PERFORM,
                    "this directory is read-only. To take changes, start griddir serve with --data DIR.");
        }
        if (!account.mayWrite()) {
            throw new LDAPException(ResultCode.INSUFFICIENT_ACCESS_RIGHTS, "only the admin account may write");
        }
        StoreQuota.requireFewValues(newValues, server.limits());
        server.data().write(planner, fence);
    }

    private void requireReader() throws LDAPException {
        if (!account.mayRead()) {
            throw new LDAPException(ResultCode.INSUFFICIENT_ACCESS_RIGHTS, "this server answers no anonymous reader");
        }
    }

    private static void requireSupported(List<Control> controls) throws LDAPException {
        for (Control control : controls) {
            if (control.isCritical() && !ServerContext.SUPPORTED_CONTROLS.contains(control.getOID())) {
                throw new LDAPException(
                        ResultCode.UNAVAILABLE_CRITICAL_EXTENSION,
                        "the control " + control.getOID() + " is not supported");
            }
        }
    }
}
