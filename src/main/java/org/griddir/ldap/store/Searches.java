package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.AsyncRequestID;
import com.unboundid.ldap.sdk.AsyncSearchResultListener;
import com.unboundid.ldap.sdk.Control;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.SearchRequest;
import com.unboundid.ldap.sdk.SearchResult;
import com.unboundid.ldap.sdk.SearchResultEntry;
import com.unboundid.ldap.sdk.SearchResultReference;
import com.unboundid.ldap.sdk.controls.SimplePagedResultsControl;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.griddir.ldap.connect.RangedAttributes;

/** Runs searches, which give their whole answer or fail. Below a base that does not exist there are simply no entries. */
public final class Searches {
    private static final int PAGE_SIZE = 500;
    // OpenLDAP drops an anonymous connection that has more than 100 requests waiting.
    private static final int MAX_IN_FLIGHT = 64;

    private final LDAPConnection connection;

    public Searches(LDAPConnection connection) {
        this.connection = connection;
    }

    public String server() {
        return connection.getConnectedAddress() + ":" + connection.getConnectedPort();
    }

    public List<Entry> all(Query query) throws LDAPException {
        return together(List.of(query)).get(0);
    }

    public boolean exists(DN dn) throws LDAPException {
        return !all(Query.entry(dn, GridQueries.CLASSES)).isEmpty();
    }

    /** The answers, in the order of the queries, in one round trip. */
    public List<List<Entry>> together(List<Query> queries) throws LDAPException {
        List<List<Entry>> answers = new ArrayList<>();
        for (int start = 0; start < queries.size(); start += MAX_IN_FLIGHT) {
            List<Answer> batch = new ArrayList<>();
            for (Query query : queries.subList(start, Math.min(queries.size(), start + MAX_IN_FLIGHT))) {
                batch.add(send(query, List.of()));
            }
            for (Answer answer : batch) {
                answer.result.join();
            }
            for (Answer answer : batch) {
                // Pages come second, and one search at a time: OpenLDAP keeps one cursor for a connection.
                List<Entry> entries = answer.wasCutShort() ? inPages(answer.query) : answer.entries();
                answers.add(RangedAttributes.complete(connection, entries));
            }
        }
        return answers;
    }

    private List<Entry> inPages(Query query) throws LDAPException {
        List<Entry> entries = new ArrayList<>();
        SimplePagedResultsControl next = new SimplePagedResultsControl(PAGE_SIZE);
        while (true) {
            Answer page = send(query, List.of(next));
            if (page.wasCutShort()) {
                return inRanges(query, page);
            }
            entries.addAll(page.entries());
            SimplePagedResultsControl position = SimplePagedResultsControl.get(page.result.join());
            if (position == null || !position.moreResultsToReturn()) {
                return entries;
            }
            next = new SimplePagedResultsControl(PAGE_SIZE, position.getCookie());
        }
    }

    private List<Entry> inRanges(Query query, Answer cutShort) throws LDAPException {
        Map<String, Entry> found = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        Deque<UuidRange> ranges = new ArrayDeque<>(List.of(UuidRange.ALL));
        for (int searches = 0; !ranges.isEmpty(); searches++) {
            UuidRange range = ranges.removeFirst();
            Answer answer = send(range.narrow(query), List.of());
            if (!answer.wasCutShort()) {
                answer.entries().forEach(entry -> found.put(entry.getDN(), entry));
                continue;
            }
            answer.entries.forEach(entry -> seen.add(entry.getDN()));
            List<UuidRange> halves = range.splitAmong(answer.entries);
            // An entry is cut at only once, unless the server ignores the ranges.
            if (halves.isEmpty() || searches > 2 * seen.size()) {
                throw new LDAPException(cutShort.result.join());
            }
            ranges.addAll(halves);
        }
        // A server that cannot order UUIDs finds nothing in any range.
        if (!found.keySet().containsAll(seen)) {
            throw new LDAPException(cutShort.result.join());
        }
        return new ArrayList<>(found.values());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The listener gets the result, and any error.
    private Answer send(Query query, List<Control> controls) throws LDAPException {
        Answer answer = new Answer(query);
        SearchRequest request = query.request(answer);
        request.setControls(controls);
        try {
            connection.asyncSearch(request);
        } catch (IllegalStateException e) {
            // When a connection is cut, the SDK cancels the timer that this search may be about to use.
            throw new LDAPException(ResultCode.SERVER_DOWN, e);
        }
        return answer;
    }

    @SuppressWarnings("serial")
    private static final class Answer implements AsyncSearchResultListener {
        private final Query query;
        private final List<Entry> entries = new ArrayList<>();
        private final List<String> referrals = new ArrayList<>();
        private final CompletableFuture<SearchResult> result = new CompletableFuture<>();

        Answer(Query query) {
            this.query = query;
        }

        @Override
        public void searchEntryReturned(SearchResultEntry entry) {
            entries.add(entry);
        }

        @Override
        public void searchReferenceReturned(SearchResultReference reference) {
            referrals.addAll(List.of(reference.getReferralURLs()));
        }

        @Override
        public void searchResultReceived(AsyncRequestID request, SearchResult received) {
            result.complete(received);
        }

        boolean wasCutShort() {
            ResultCode code = result.join().getResultCode();
            return (code.equals(ResultCode.SIZE_LIMIT_EXCEEDED) || code.equals(ResultCode.ADMIN_LIMIT_EXCEEDED))
                    && !isEnough();
        }

        private boolean isEnough() {
            return switch (query.extent()) {
                case ALL -> false;
                case ANY_ONE -> !entries.isEmpty();
                case BEST_EFFORT -> true;
            };
        }

        List<Entry> entries() throws LDAPException {
            SearchResult end = result.join();
            if (!referrals.isEmpty() && query.extent() != Query.Extent.BEST_EFFORT) {
                throw new LDAPException(ResultCode.REFERRAL, "", "", referrals.toArray(String[]::new));
            }
            if (end.getResultCode().equals(ResultCode.NO_SUCH_OBJECT)) {
                return List.of();
            }
            if (!end.getResultCode().equals(ResultCode.SUCCESS) && !isEnough()) {
                throw new LDAPException(end);
            }
            return entries;
        }
    }
}
