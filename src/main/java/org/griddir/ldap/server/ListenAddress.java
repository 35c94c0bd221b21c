package org.griddir.ldap.server;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Failure;

/** Where to listen. Port 0 lets the system choose. */
record ListenAddress(String host, int port) {
    private static final Pattern FORM = Pattern.compile("(?:(?:\\[([^\\]]+)]|([^:/]*)):)?(\\d{1,5})");

    /** With no host, loopback. */
    static ListenAddress parse(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches() || Integer.parseInt(form.group(3)) > 65535) {
            throw Failure.usage(
                    "cannot listen on \"" + text + "\": write HOST:PORT, such as 127.0.0.1:1389 or [::1]:1389");
        }
        String host = form.group(1) != null ? form.group(1) : form.group(2);
        if (host == null || host.isEmpty()) {
            host = "127.0.0.1";
        }
        return new ListenAddress(host, Integer.parseInt(form.group(3)));
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
