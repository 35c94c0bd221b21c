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

/** Turns a request into the update that it asks for, or refuses it as RFC 4511 says. It changes nothing itself. */
record WriteOperations(EntryTree tree) {
    EntryUpdate add(String name, Collection<Attribute> attributes) throws LDAPException {
        DN dn = tree.rules().parse(name);
        requireAddable(dn);
        return EntryUpdate.put(entryAt(dn, attributes));
    }

    /** The entry as it would be stored, wherever it stands. */
    Entry entryAt(DN dn, Collection<Attribute> attributes) throws LDAPException {
        MutableEntry entry = new MutableEntry(tree.rules(), dn, List.of());
        for (Attribute attribute : attributes) {
            entry.add(attribute.getName(), attribute.getRawValues());
        }
        entry.addRdnValues(Objects.requireNonNull(dn.getRDN()));
        return entry.validated();
    }

    EntryUpdate modify(String name, List<Modification> modifications) throws LDAPException {
        Entry old = tree.require(tree.rules().parse(name));
        MutableEntry entry = new MutableEntry(tree.rules(), old.getParsedDN(), old.getAttributes());
        for (Modification modification : modifications) {
            switch (modification.getModificationType().intValue()) {
                case ModificationType.ADD_INT_VALUE ->
                    entry.add(modification.getAttributeName(), modification.getRawValues());
                case ModificationType.DELETE_INT_VALUE ->
                    entry.remove(modification.getAttributeName(), modification.getRawValues());
                case ModificationType.REPLACE_INT_VALUE ->
                    entry.replace(modification.getAttributeName(), modification.getRawValues());
                default ->
                    throw new LDAPException(
                            ResultCode.UNWILLING_TO_PERFORM, "only add, delete and replace are supported");
            }
        }
        return EntryUpdate.put(entry.validated());
    }

    EntryUpdate delete(String name) throws LDAPException {
        return new EntryUpdate(List.of(requireLeaf(name).getParsedDN()), List.of());
    }

    EntryUpdate rename(ModifyDNRequestProtocolOp request) throws LDAPException {
        Entry old = requireLeaf(request.getDN());
        String parent = Objects.requireNonNullElse(request.getNewSuperiorDN(), old.getParentDNString());
        DN dn = tree.rules().parse(request.getNewRDN() + "," + parent);
        if (!tree.rules().isSame(dn, old.getParsedDN())) {
            requireAddable(dn);
        }
        if (tree.rules().isSame(tree.rules().parse(parent), old.getParsedDN())) {
            throw new LDAPException(ResultCode.UNWILLING_TO_PERFORM, "an entry cannot move below itself");
        }
        MutableEntry entry = new MutableEntry(tree.rules(), dn, old.getAttributes());
        if (request.deleteOldRDN()) {
            for (Attribute naming : old.getRDN().getAttributes()) {
                entry.remove(naming.getName(), naming.getRawValues());
            }
        }
        entry.addRdnValues(Objects.requireNonNull(dn.getRDN()));
        return new EntryUpdate(List.of(old.getParsedDN()), List.of(entry.validated()));
    }

    private void requireAddable(DN dn) throws LDAPException {
        if (tree.find(dn).isPresent()) {
            throw new LDAPException(ResultCode.ENTRY_ALREADY_EXISTS, dn + " already exists");
        }
        if (!tree.isBase(dn)) {
            tree.require(Objects.requireNonNullElse(dn.getParent(), DN.NULL_DN));
        }
    }

    private Entry requireLeaf(String name) throws LDAPException {
        DN dn = tree.rules().parse(name);
        Entry entry = tree.require(dn);
        if (tree.hasChildren(dn)) {
            throw new LDAPException(ResultCode.NOT_ALLOWED_ON_NONLEAF, dn + " has entries below it");
        }
        if (tree.isBase(dn)) {
            throw new LDAPException(ResultCode.UNWILLING_TO_PERFORM, "the base cannot be deleted or renamed");
        }
        return entry;
    }
}
