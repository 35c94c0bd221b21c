package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.SearchRequest;
import com.unboundid.ldap.sdk.SearchResultListener;
import com.unboundid.ldap.sdk.SearchScope;
import java.util.List;
import java.util.Optional;
import org.griddir.ldif.AttributeType;

/** One search. It always names attributes, because ApacheDS ends a paged search for none after the first page. */
public record Query(DN base, SearchScope scope, Filter filter, List<String> attributes, Extent extent) {
    /** How many of the matching entries are needed. */
    public enum Extent {
        ALL(0),
        ANY_ONE(1),
        /** Some of the entries, or none: no result code makes it fail. */
        BEST_EFFORT(50);

        private final int sizeLimit;

        Extent(int sizeLimit) {
            this.sizeLimit = sizeLimit;
        }
    }

    public static Query entry(DN dn, List<String> attributes) {
        return entryIf(dn, GridQueries.present(AttributeType.OBJECT_CLASS), attributes);
    }

    static Query entryIf(DN dn, Filter filter, List<String> attributes) {
        return new Query(dn, SearchScope.BASE, filter, attributes, Extent.ALL);
    }

    public static Query children(DN parent, Filter filter, List<String> attributes) {
        return new Query(parent, SearchScope.ONE, filter, attributes, Extent.ALL);
    }

    public static Query subtree(DN top, Filter filter, List<String> attributes) {
        return new Query(top, SearchScope.SUB, filter, attributes, Extent.ALL);
    }

    public Query anyOne() {
        return new Query(base, scope, filter, attributes, Extent.ANY_ONE);
    }

    public Query bestEffort() {
        return new Query(base, scope, filter, attributes, Extent.BEST_EFFORT);
    }

    /** The whole answer, or nothing if a limit of the server keeps it from being read. */
    public Optional<List<Entry>> unlessTooMany(Searches searches) throws LDAPException {
        try {
            return Optional.of(searches.all(this));
        } catch (LDAPException e) {
            if (e.getResultCode().equals(ResultCode.SIZE_LIMIT_EXCEEDED)
                    || e.getResultCode().equals(ResultCode.ADMIN_LIMIT_EXCEEDED)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    SearchRequest request(SearchResultListener listener) {
        SearchRequest request =
                new SearchRequest(listener, base.toString(), scope, filter, attributes.toArray(new String[0]));
        request.setSizeLimit(extent.sizeLimit);
        return request;
    }
}
