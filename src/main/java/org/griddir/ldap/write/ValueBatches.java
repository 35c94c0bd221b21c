package org.griddir.ldap.write;

import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPRequest;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.ModifyRequest;
import java.time.Duration;
import java.util.Arrays;

/**
 * Adds or deletes many values in requests that each take seconds. OpenLDAP compares each such value with each that the
 * entry has, which for 60,000 more hosts in a group of 100,000 takes minutes. Other servers cost by the request instead,
 * so the batches grow while the answers come quickly.
 */
final class ValueBatches {
    private static final int MIN_SIZE = 1000;
    private static final Duration QUICK = Duration.ofSeconds(3);
    private static final Duration SLOW = Duration.ofSeconds(10);

    interface Sender {
        void send(LDAPRequest request) throws LDAPException;
    }

    private ValueBatches() {}

    static void send(LDAPRequest request, Sender sender) throws LDAPException {
        if (request instanceof ModifyRequest modify && isDivisible(modify)) {
            send(modify.getDN(), modify.getModifications().get(0), sender);
        } else {
            sender.send(request);
        }
    }

    private static boolean isDivisible(ModifyRequest request) {
        Modification first = request.getModifications().get(0);
        return request.getModifications().size() == 1
                && !first.getModificationType().equals(ModificationType.REPLACE)
                && first.getRawValues().length > MIN_SIZE;
    }

    private static void send(String dn, Modification whole, Sender sender) throws LDAPException {
        ASN1OctetString[] values = whole.getRawValues();
        int size = MIN_SIZE;
        int sent = 0;
        while (sent < values.length) {
            ASN1OctetString[] batch = Arrays.copyOfRange(values, sent, Math.min(values.length, sent + size));
            long start = System.nanoTime();
            sender.send(new ModifyRequest(
                    dn, new Modification(whole.getModificationType(), whole.getAttributeName(), batch)));
            long took = System.nanoTime() - start;
            sent += batch.length;
            if (took < QUICK.toNanos()) {
                size *= 2;
            } else if (took > SLOW.toNanos()) {
                size = Math.max(MIN_SIZE, size / 2);
            }
        }
    }
}
