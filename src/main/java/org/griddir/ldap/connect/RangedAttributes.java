package org.griddir.ldap.connect;

import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Active Directory sends 1,500 values at most, as {@code hostname;range=0-1499}, and the client must ask for the rest. */
public final class RangedAttributes {
    private static final Pattern RANGE = Pattern.compile("(?i)(.+);range=(.*)");

    private RangedAttributes() {}

    /** The entries, with each such attribute whole and under its plain name. */
    public static List<Entry> complete(LDAPConnection connection, List<Entry> entries) throws LDAPException {
        List<Entry> completed = new ArrayList<>();
        for (Entry entry : entries) {
            Entry whole = entry;
            for (Attribute attribute : entry.getAttributes()) {
                Matcher range = RANGE.matcher(attribute.getName());
                if (range.matches()) {
                    whole = whole.duplicate();
                    whole.removeAttribute(attribute.getName());
                    whole.setAttribute(readWhole(connection, entry, range.group(1)));
                }
            }
            completed.add(whole);
        }
        return completed;
    }

    private static Attribute readWhole(LDAPConnection connection, Entry first, String name) throws LDAPException {
        Map<ByteBuffer, ASN1OctetString> values = new LinkedHashMap<>();
        Entry part = first;
        while (part != null) {
            String prefix = name + ";range=" + values.size() + "-";
            Attribute range = startingWith(prefix, part);
            if (range == null) {
                break;
            }
            int expected = values.size() + range.size();
            for (ASN1OctetString value : range.getRawValues()) {
                values.put(ByteBuffer.wrap(value.getValue()), value);
            }
            // A value comes twice if the entry changed between two ranges.
            if (values.size() != expected) {
                break;
            }
            String end = range.getName().substring(prefix.length());
            if (end.equals("*")) {
                return new Attribute(name, values.values().toArray(new ASN1OctetString[0]));
            }
            if (!range.hasValue() || !end.equals(String.valueOf(expected - 1))) {
                break;
            }
            part = connection.getEntry(first.getDN(), name + ";range=" + expected + "-*");
        }
        throw new DiagnosedException(LdapErrors.printable("the server sends " + name + " of " + first.getDN()
                + " in ranges, and they do not add up to the whole. Try again, or raise its limit on values"
                + " (MaxValRange on Active Directory)."));
    }

    private static @Nullable Attribute startingWith(String prefix, Entry entry) {
        for (Attribute attribute : entry.getAttributes()) {
            if (attribute.getName().regionMatches(true, 0, prefix, 0, prefix.length())) {
                return attribute;
            }
        }
        return null;
    }
}
