package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.util.Set;
import java.util.regex.Pattern;
import org.griddir.ldap.connect.LdapErrors;
import org.griddir.ldap.store.GridStatus;

/** What the error of a write says of its outcome. */
final class WriteErrors {
    /** A proxy answers with these when it has lost its connection to the server behind it. */
    private static final Set<ResultCode> INCONCLUSIVE = Set.of(
            ResultCode.TIME_LIMIT_EXCEEDED, ResultCode.ADMIN_LIMIT_EXCEEDED, ResultCode.UNAVAILABLE, ResultCode.OTHER);
    /** No result code means that a store is full, so servers give one of these. */
    private static final Set<ResultCode> PERHAPS_FULL = Set.of(
            ResultCode.OTHER,
            ResultCode.OPERATIONS_ERROR,
            ResultCode.UNWILLING_TO_PERFORM,
            ResultCode.ADMIN_LIMIT_EXCEEDED);
    /** The words by which OpenLDAP's database and griddir serve, unlike a proxy, say that they stored nothing. */
    private static final Pattern NOT_STORED =
            Pattern.compile("(entry store|entry update|index generation|commit) failed|cannot write to its disk");

    private WriteErrors() {}

    static boolean isAnswer(LDAPException error) {
        return !error.getResultCode().isClientSideResultCode();
    }

    /** Whether the write has not landed, and never will. */
    static boolean isRefusal(LDAPException error) {
        return isAnswer(error)
                && (!INCONCLUSIVE.contains(error.getResultCode())
                        || NOT_STORED
                                .matcher(String.valueOf(error.getMessage()))
                                .find());
    }

    static String sentence(LDAPException error) {
        return LdapErrors.explain(error).replaceFirst("\\.?$", ".");
    }

    /** A sentence on how to make room, with a space before it, or nothing if the error has another cause. */
    static String roomAdvice(LDAPException error, GridStatus grid) {
        if (!PERHAPS_FULL.contains(error.getResultCode()) || sentence(error).contains("--prune")) {
            return "";
        }
        return " If the server's store is full, enlarge it, or make room with griddir history " + grid.name()
                + " --prune --before " + grid.revision().map(String::valueOf).orElse("REVISION") + ".";
    }
}
