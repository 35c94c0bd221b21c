package org.griddir.directory;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.SearchRequest;
import com.unboundid.ldap.sdk.SearchResultListener;
import com.unboundid.ldap.sdk.SearchScope;
import java.util.List;
import org.griddir.ldif.AttributeType;

/** One search. It always names attributes, because ApacheDS ends a paged search for none after the first page. */
record Query(DN base, SearchScope scope, Filter filter, List<String> attributes, boolean oneIsEnough) {
    static Query entry(DN dn, List<String> attributes) {
        return entryIf(dn, Layout.present(AttributeType.OBJECT_CLASS), attributes);
    }

    static Query entryIf(DN dn, Filter filter, List<String> attributes) {
        return new Query(dn, SearchScope.BASE, filter, attributes, false);
    }

    static Query children(DN parent, Filter filter, List<String> attributes) {
        return new Query(parent, SearchScope.ONE, filter, attributes, false);
    }

    static Query subtree(DN top, Filter filter, List<String> attributes) {
        return new Query(top, SearchScope.SUB, filter, attributes, false);
    }

    Query anyOne() {
        return new Query(base, scope, filter, attributes, true);
    }

    SearchRequest request(SearchResultListener listener) {
        SearchRequest request =
                new SearchRequest(listener, base.toString(), scope, filter, attributes.toArray(String[]::new));
        request.setSizeLimit(oneIsEnough ? 1 : 0);
        return request;
    }
}
