package org.griddir.ldap.connect;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.schema.Schema;
import java.util.Set;
import org.griddir.model.Failure;
import org.jspecify.annotations.Nullable;

/** Asks a server what lies behind an answer that could mean several things. */
public final class ServerDiagnosis {
    private static final String NO_SCHEMA =
            "the server lacks griddir's schema. Print it with \"griddir schema --format FORMAT\", and load it there.";

    // Servers differ in what they answer to an entry of a class that they do not know.
    private static final Set<ResultCode> SCHEMA_ERRORS = Set.of(
            ResultCode.UNDEFINED_ATTRIBUTE_TYPE,
            ResultCode.OBJECT_CLASS_VIOLATION,
            ResultCode.INVALID_ATTRIBUTE_SYNTAX,
            ResultCode.INVALID_DN_SYNTAX,
            ResultCode.NO_SUCH_ATTRIBUTE,
            ResultCode.NAMING_VIOLATION,
            ResultCode.OTHER);

    private ServerDiagnosis() {}

    /** The cause of an error, and its fix. */
    static String of(LDAPException error, LDAPConnection connection, DN base) {
        if (error.getResultCode().equals(ResultCode.NO_SUCH_OBJECT)
                && entry(connection, base.toString(), "objectClass") == null) {
            return missingBase(connection, base);
        }
        if (SCHEMA_ERRORS.contains(error.getResultCode()) && lacksSchema(connection)) {
            return NO_SCHEMA;
        }
        return LdapErrors.explain(error);
    }

    /** The message for a base that cannot be found. It names the server's suffixes. */
    public static String missingBase(LDAPConnection connection, DN base) {
        String message = "the base " + base
                + " does not exist, or this account may not see it. Check the base in the url, and bind-dn.";
        Entry root = entry(connection, "", "namingContexts");
        if (root == null || !root.hasAttribute("namingContexts")) {
            return message;
        }
        return message + " The server holds: "
                + LdapErrors.printable(String.join("; ", root.getAttributeValues("namingContexts")));
    }

    /** Passes too if the server will not show its schema. */
    public static void requireSchema(LDAPConnection connection, Failure.Reason reason) throws DiagnosedException {
        if (lacksSchema(connection)) {
            throw new DiagnosedException(reason, NO_SCHEMA);
        }
    }

    private static boolean lacksSchema(LDAPConnection connection) {
        try {
            Schema schema = connection.getSchema();
            return schema != null
                    && !schema.getObjectClasses().isEmpty()
                    && schema.getObjectClass("hadoopGlobalConfig") == null;
        } catch (LDAPException e) {
            return false;
        }
    }

    private static @Nullable Entry entry(LDAPConnection connection, String dn, String attribute) {
        try {
            return connection.getEntry(dn, attribute);
        } catch (LDAPException e) {
            return null;
        }
    }
}
