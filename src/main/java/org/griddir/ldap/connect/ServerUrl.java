package org.griddir.ldap.connect;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPURL;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** One server, and the base under which it keeps the grids. With no host, DNS is to name the servers. */
public record ServerUrl(boolean ldaps, String host, int port, DN base) {
    // A base may hold spaces and commas, so only the next scheme ends a URL.
    private static final Pattern SEPARATOR = Pattern.compile("(?i)[\\s,]+(?=ldap[si]?://)");
    private static final Pattern WITH_ACCOUNT = Pattern.compile("^\\w+://[^/]*@");
    private static final String FORM = "ldap[s]://HOST:PORT/BASE, such as ldaps://ldap1:636/ou=grids,dc=example,dc=com";

    static List<ServerUrl> allIn(Settings settings) {
        String text = settings.get(Option.URL).orElse("").strip();
        if (text.isEmpty()) {
            throw Failure.usage("no directory is named. Give --url ldaps://HOST:PORT/BASE,"
                    + " set GRIDDIR_URL, or put a url line in griddir.conf.");
        }
        List<ServerUrl> urls = new ArrayList<>();
        for (String url : SEPARATOR.split(text, -1)) {
            urls.add(parse(url));
        }
        return urls;
    }

    private static ServerUrl parse(String text) {
        if (WITH_ACCOUNT.matcher(text).find()) {
            throw Failure.usage("a url holds no account or password. Set bind-dn and password-file.");
        }
        LDAPURL url = ldapUrl(text);
        if (url.getBaseDN().isNullDN()) {
            throw Failure.usage("the url \"" + text + "\" lacks the base, the DN above the grids. Write " + FORM);
        }
        ServerUrl server = new ServerUrl(
                url.getScheme().equals("ldaps"),
                url.hostProvided() ? url.getHost() : "",
                url.getPort(),
                url.getBaseDN());
        if (server.needsDiscovery() && DnsDomain.of(server.base()).isEmpty()) {
            throw Failure.usage("the url \"" + text
                    + "\" names no host, and its base has no dc= parts to look up in DNS. Write " + FORM);
        }
        return server;
    }

    private static LDAPURL ldapUrl(String text) {
        try {
            LDAPURL url = new LDAPURL(text);
            if (!url.getScheme().equals("ldapi") && !text.contains("?")) {
                return url;
            }
        } catch (LDAPException e) {
            // The form says more than the parser's message would.
        }
        throw Failure.usage("the url \"" + text + "\" is not of the form " + FORM);
    }

    boolean needsDiscovery() {
        return host.isEmpty();
    }

    /** As a user would type it, and as it reads back. */
    @Override
    public String toString() {
        String path = base.toString().replace("%", "%25").replace("?", "%3F").replace(" ", "%20");
        return (ldaps ? "ldaps://" : "ldap://") + address() + "/" + path;
    }

    private String address() {
        if (needsDiscovery()) {
            return "";
        }
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
