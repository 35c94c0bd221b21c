package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.SearchScope;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** The entries in memory, parents first. An entry is never altered, only replaced, so it can be sent with no lock held. */
final class EntryTree {
    private final SchemaRules rules;
    private final DN base;
    private final NavigableMap<String, Entry> entries = new TreeMap<>();
    private final EqualityIndex index;
    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    /** The entry is what any account may see of it. */
    record Found(String key, Entry entry) {}

    EntryTree(SchemaRules rules, DN base) {
        this.rules = rules;
        this.base = base;
        this.index = new EqualityIndex(rules);
    }

    SchemaRules rules() {
        return rules;
    }

    DN base() {
        return base;
    }

    boolean isBase(DN dn) {
        return rules.isSame(dn, base);
    }

    Optional<Entry> find(DN dn) {
        return withReadLock(() -> Optional.ofNullable(entries.get(rules.key(dn))));
    }

    Entry require(DN dn) throws LDAPException {
        Optional<Entry> entry = find(dn);
        if (entry.isEmpty()) {
            throw new LDAPException(
                    ResultCode.NO_SUCH_OBJECT, "there is no entry " + dn + "; this server's base is " + base);
        }
        return entry.get();
    }

    boolean hasChildren(DN dn) {
        String key = rules.key(dn);
        return withReadLock(() -> {
            String next = entries.higherKey(key);
            return next != null && next.startsWith(key);
        });
    }

    List<Entry> all() {
        return withReadLock(() -> List.copyOf(entries.values()));
    }

    /** Up to so many matches whose keys come after the given one, as they stand at one moment. */
    List<Found> search(DN top, SearchScope scope, Filter filter, String after, int limit) {
        String prefix = rules.key(top);
        return withReadLock(() -> {
            NavigableSet<String> candidates = scope.equals(SearchScope.BASE)
                    ? entries.navigableKeySet().headSet(prefix, true)
                    : index.candidates(filter).orElse(entries.navigableKeySet());
            List<Found> found = new ArrayList<>();
            String key = after.compareTo(prefix) >= 0 ? candidates.higher(after) : candidates.ceiling(prefix);
            for (; key != null && key.startsWith(prefix) && found.size() < limit; key = candidates.higher(key)) {
                Entry entry = PasswordHashes.withoutPassword(Objects.requireNonNull(entries.get(key)));
                if (isInScope(key, prefix, scope) && index.matches(filter, key, entry)) {
                    found.add(new Found(key, entry));
                }
            }
            return found;
        });
    }

    private static boolean isInScope(String key, String top, SearchScope scope) {
        return switch (scope.intValue()) {
            case SearchScope.ONE_INT_VALUE -> key.indexOf('\0', top.length()) == key.length() - 1;
            case SearchScope.SUBORDINATE_SUBTREE_INT_VALUE -> key.length() > top.length();
            default -> true;
        };
    }

    void apply(EntryUpdate update) throws LDAPException {
        lock.writeLock().lock();
        try {
            for (DN dn : update.removed()) {
                remove(rules.key(dn));
            }
            for (Entry entry : update.put()) {
                String key = rules.key(entry.getParsedDN());
                remove(key);
                entries.put(key, entry);
                index.add(key, entry);
            }
        } finally {
            lock.writeLock().unlock();
        }
    }

    private void remove(String key) {
        Entry old = entries.remove(key);
        if (old != null) {
            index.remove(key, old);
        }
    }

    private <T> T withReadLock(Supplier<T> reader) {
        lock.readLock().lock();
        try {
            return reader.get();
        } finally {
            lock.readLock().unlock();
        }
    }
}
