package org.griddir.ldap.connect;

import static com.unboundid.ldap.sdk.ResultCode.ADMIN_LIMIT_EXCEEDED_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.AUTHORIZATION_DENIED_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.CONFIDENTIALITY_REQUIRED_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.DECODING_ERROR_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.INAPPROPRIATE_AUTHENTICATION_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.INSUFFICIENT_ACCESS_RIGHTS_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.REFERRAL_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.SERVER_DOWN_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.SIZE_LIMIT_EXCEEDED_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.STRONG_AUTH_REQUIRED_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.TIMEOUT_INT_VALUE;
import static com.unboundid.ldap.sdk.ResultCode.TIME_LIMIT_EXCEEDED_INT_VALUE;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.schema.Schema;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.griddir.model.Failure;

/** Puts what a server did into words, with the fix. */
public final class LdapErrors {
    static final String SILENT =
            "no answer in time (timeout). Check that the server is up and not hung, and that no firewall is in the way.";
    public static final String NO_SCHEMA =
            "the server lacks griddir's schema. Print it with \"griddir schema --format FORMAT\", and load it there.";

    // Servers differ in what they answer to an entry of a class that they do not know.
    private static final Set<ResultCode> SCHEMA_FAULTS = Set.of(
            ResultCode.UNDEFINED_ATTRIBUTE_TYPE,
            ResultCode.OBJECT_CLASS_VIOLATION,
            ResultCode.INVALID_ATTRIBUTE_SYNTAX,
            ResultCode.INVALID_DN_SYNTAX,
            ResultCode.NO_SUCH_ATTRIBUTE,
            ResultCode.NAMING_VIOLATION,
            ResultCode.OTHER);
    private static final Set<ResultCode> LOSSES =
            Set.of(ResultCode.SERVER_DOWN, ResultCode.TIMEOUT, ResultCode.DECODING_ERROR, ResultCode.CONNECT_ERROR);
    private static final Set<ResultCode> DENIALS = Set.of(
            ResultCode.INSUFFICIENT_ACCESS_RIGHTS,
            ResultCode.STRONG_AUTH_REQUIRED,
            ResultCode.INAPPROPRIATE_AUTHENTICATION,
            ResultCode.AUTHORIZATION_DENIED,
            ResultCode.CONFIDENTIALITY_REQUIRED);

    private LdapErrors() {}

    static Failure.Reason reasonOf(LDAPException fault) {
        if (fault instanceof DiagnosedException explained) {
            return explained.reason();
        }
        return DENIALS.contains(fault.getResultCode()) ? Failure.Reason.REFUSED : Failure.Reason.OUTAGE;
    }

    /** Any result of a failed bind is a refusal, unless the server says that it cannot serve anyone just now. */
    static Failure.Reason reasonOfBind(ResultCode result) {
        return result.equals(ResultCode.BUSY) || result.equals(ResultCode.UNAVAILABLE)
                ? Failure.Reason.OUTAGE
                : Failure.Reason.REFUSED;
    }

    /** A server turns a client's certificate down with a TLS alert. */
    static Failure.Reason reasonOfHandshake(Exception fault) {
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            if (String.valueOf(cause.getMessage())
                    .matches("(?s).*fatal alert: \\w*(certificate|unknown_ca|denied).*")) {
                return Failure.Reason.REFUSED;
            }
        }
        return Failure.Reason.OUTAGE;
    }

    /** A replica refers a writer to its provider, or is just unwilling. */
    static boolean isReadOnly(LDAPException fault) {
        return fault.getResultCode().equals(ResultCode.REFERRAL)
                || fault.getResultCode().equals(ResultCode.UNWILLING_TO_PERFORM);
    }

    public static boolean isLost(LDAPException fault) {
        return LOSSES.contains(fault.getResultCode());
    }

    static boolean causedBy(Throwable fault, Class<? extends Throwable> kind) {
        return Stream.iterate(fault, Objects::nonNull, Throwable::getCause).anyMatch(kind::isInstance);
    }

    /** Like {@link #explain}, after asking the server what lies behind an answer that could mean several things. */
    static String diagnose(LDAPException fault, LDAPConnection connection, DN base) {
        if (fault.getResultCode().equals(ResultCode.NO_SUCH_OBJECT)
                && entry(connection, base.toString(), "objectClass").isEmpty()) {
            return noBase(connection, base);
        }
        return SCHEMA_FAULTS.contains(fault.getResultCode()) && lacksSchema(connection) ? NO_SCHEMA : explain(fault);
    }

    public static String explain(LDAPException fault) {
        if (fault instanceof DiagnosedException) {
            return String.valueOf(fault.getMessage());
        }
        return switch (fault.getResultCode().intValue()) {
            case TIMEOUT_INT_VALUE -> SILENT;
            case SERVER_DOWN_INT_VALUE, DECODING_ERROR_INT_VALUE ->
                "the connection was cut before the answer was complete. See the server's log.";
            case SIZE_LIMIT_EXCEEDED_INT_VALUE, ADMIN_LIMIT_EXCEEDED_INT_VALUE ->
                "the server's size limit cut the answer short. Lift it for this account:"
                        + " olcLimits on OpenLDAP, nsSizeLimit and nsLookThroughLimit on 389 DS, ads-maxSizeLimit on ApacheDS.";
            case TIME_LIMIT_EXCEEDED_INT_VALUE ->
                "the server's time limit cut the answer short. Index hostname and objectClass there, or lift the limit.";
            case REFERRAL_INT_VALUE ->
                "the server gave a referral to " + printable(String.join(" ", fault.getReferralURLs()))
                        + ", and griddir follows none. Put the server that holds the grids in the url.";
            case CONFIDENTIALITY_REQUIRED_INT_VALUE ->
                "the server insists on encryption. Use ldaps://, or set starttls.";
            case INSUFFICIENT_ACCESS_RIGHTS_INT_VALUE,
                    STRONG_AUTH_REQUIRED_INT_VALUE,
                    INAPPROPRIATE_AUTHENTICATION_INT_VALUE,
                    AUTHORIZATION_DENIED_INT_VALUE ->
                "permission denied (" + serverSaid(fault)
                        + "). Set bind-dn and password-file, or sasl, to an account that has this right.";
            default -> serverSaid(fault);
        };
    }

    static String serverSaid(LDAPException fault) {
        String name = fault.getResultCode().getName();
        String detail = Objects.requireNonNullElse(fault.getMessage(), name)
                .lines()
                .findFirst()
                .orElse(name);
        return printable(detail.equals(name) ? name : name + ": " + detail);
    }

    public static String noBase(LDAPConnection connection, DN base) {
        String held = entry(connection, "", "namingContexts")
                .map(root -> root.getAttributeValues("namingContexts"))
                .map(suffixes -> " The server holds: " + printable(String.join("; ", suffixes)))
                .orElse("");
        return "the base " + base
                + " does not exist, or this account may not see it. Check the base in the url, and bind-dn." + held;
    }

    private static Optional<Entry> entry(LDAPConnection connection, String dn, String attribute) {
        try {
            return Optional.ofNullable(connection.getEntry(dn, attribute));
        } catch (LDAPException e) {
            return Optional.empty();
        }
    }

    /** False too where the server will not show its schema. */
    public static boolean lacksSchema(LDAPConnection connection) {
        try {
            Schema schema = connection.getSchema();
            return schema != null
                    && !schema.getObjectClasses().isEmpty()
                    && schema.getObjectClass("hadoopGlobalConfig") == null;
        } catch (LDAPException e) {
            return false;
        }
    }

    private static String printable(String fromServer) {
        return fromServer.replaceAll("\\p{Cc}", " ").strip();
    }
}
