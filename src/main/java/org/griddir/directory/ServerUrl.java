package org.griddir.directory;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPURL;
import java.util.List;
import java.util.regex.Pattern;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** One server, and the base under which it keeps the grids. */
record ServerUrl(boolean ldaps, String host, int port, DN base) {
    // A base may hold blanks and commas, so only the next scheme ends a URL.
    private static final Pattern BETWEEN = Pattern.compile("(?i)[\\s,]+(?=ldap[si]?://)");

    static List<ServerUrl> allIn(Settings settings) {
        String urls = settings.get(Option.URL)
                .orElseThrow(() -> Failure.usage("no directory is named. Give --url ldap://HOST:PORT/BASE,"
                        + " set GRIDDIR_URL, or put a url line in griddir.conf."));
        return BETWEEN.splitAsStream(urls.strip()).map(ServerUrl::parse).toList();
    }

    private static ServerUrl parse(String text) {
        try {
            LDAPURL url = new LDAPURL(text);
            return new ServerUrl(url.getScheme().equals("ldaps"), url.getHost(), url.getPort(), url.getBaseDN());
        } catch (LDAPException e) {
            throw Failure.usage("\"" + text + "\" is not of the form ldap[s]://HOST:PORT/BASE");
        }
    }

    @Override
    public String toString() {
        return (ldaps ? "ldaps://" : "ldap://") + host + ":" + port + "/" + base;
    }
}
