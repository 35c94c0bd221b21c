package org.griddir.ldap.connect;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPConnectionOptions;
import com.unboundid.ldap.sdk.LDAPURL;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.util.Debug;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** The SDK reads its messages, the time zones and the logging configuration before its first use. */
public final class LdapSdk {
    private LdapSdk() {}

    /** Does that now, so that a later connection need not. */
    public static void initialize() {
        for (Class<?> type :
                List.of(LDAPURL.class, DN.class, Debug.class, ResultCode.class, LDAPConnectionOptions.class)) {
            try {
                MethodHandles.lookup().ensureInitialized(type);
            } catch (IllegalAccessException e) {
                throw new AssertionError("these classes are public", e);
            }
        }
    }
}
