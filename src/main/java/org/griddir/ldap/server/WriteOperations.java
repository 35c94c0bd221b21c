package org.griddir.ldap.server;

import com.unboundid.ldap.protocol.ModifyDNRequestProtocolOp;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.ResultCode;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Turns a request into the change that it asks for, or refuses it as RFC 4511 says. It changes nothing itself. */
record WriteOperations(EntryTree tree) {
    EntryUpdate add(String name, Collection<Attribute> attributes) throws LDAPException {
        DN dn = tree.rules().parse(name);
        requireFree(dn);
        return EntryUpdate.put(entryAt(dn, attributes));
    }

    /** The entry as it would be stored, wherever it stands. */
    Entry entryAt(DN dn, Collection<Attribute> attributes) throws LDAPException {
        MutableEntry draft = new MutableEntry(tree.rules(), dn, List.of());
        for (Attribute attribute : attributes) {
            draft.add(attribute.getName(), attribute.getRawValues());
        }
        draft.addNaming(Objects.requireNonNull(dn.getRDN()));
        return draft.checked();
    }

    EntryUpdate modify(String name, List<Modification> modifications) throws LDAPException {
        Entry old = tree.require(tree.rules().parse(name));
        MutableEntry draft = new MutableEntry(tree.rules(), old.getParsedDN(), old.getAttributes());
        for (Modification step : modifications) {
            switch (step.getModificationType().intValue()) {
                case ModificationType.ADD_INT_VALUE -> draft.add(step.getAttributeName(), step.getRawValues());
                case ModificationType.DELETE_INT_VALUE -> draft.remove(step.getAttributeName(), step.getRawValues());
                case ModificationType.REPLACE_INT_VALUE -> draft.replace(step.getAttributeName(), step.getRawValues());
                default ->
                    throw new LDAPException(
                            ResultCode.UNWILLING_TO_PERFORM, "only add, delete and replace are supported");
            }
        }
        return EntryUpdate.put(draft.checked());
    }

    EntryUpdate delete(String name) throws LDAPException {
        return new EntryUpdate(List.of(leaf(name).getParsedDN()), List.of());
    }

    EntryUpdate rename(ModifyDNRequestProtocolOp request) throws LDAPException {
        Entry old = leaf(request.getDN());
        String parent = Optional.ofNullable(request.getNewSuperiorDN()).orElse(old.getParentDNString());
        DN dn = tree.rules().parse(request.getNewRDN() + "," + parent);
        if (!tree.rules().key(dn).equals(tree.rules().key(old.getParsedDN()))) {
            requireFree(dn);
        }
        if (tree.rules().key(tree.rules().parse(parent)).equals(tree.rules().key(old.getParsedDN()))) {
            throw new LDAPException(ResultCode.UNWILLING_TO_PERFORM, "an entry cannot move below itself");
        }
        MutableEntry draft = new MutableEntry(tree.rules(), dn, old.getAttributes());
        if (request.deleteOldRDN()) {
            for (Attribute naming : old.getRDN().getAttributes()) {
                draft.remove(naming.getName(), naming.getRawValues());
            }
        }
        draft.addNaming(Objects.requireNonNull(dn.getRDN()));
        return new EntryUpdate(List.of(old.getParsedDN()), List.of(draft.checked()));
    }

    private void requireFree(DN dn) throws LDAPException {
        if (tree.find(dn).isPresent()) {
            throw new LDAPException(ResultCode.ENTRY_ALREADY_EXISTS, dn + " already exists");
        }
        if (!tree.isBase(dn)) {
            tree.require(Objects.requireNonNullElse(dn.getParent(), DN.NULL_DN));
        }
    }

    private Entry leaf(String name) throws LDAPException {
        DN dn = tree.rules().parse(name);
        Entry entry = tree.require(dn);
        if (tree.hasChildren(dn)) {
            throw new LDAPException(ResultCode.NOT_ALLOWED_ON_NONLEAF, dn + " has entries below it");
        }
        if (tree.isBase(dn)) {
            throw new LDAPException(ResultCode.UNWILLING_TO_PERFORM, "the base stays as long as the store");
        }
        return entry;
    }
}
