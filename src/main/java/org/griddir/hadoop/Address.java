package org.griddir.hadoop;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A host and, if it was given, a port, as Hadoop's keys hold them: {@code host}, {@code host:port} or a URI. */
public record Address(String host, OptionalInt port) {
    private static final Pattern FORM =
            Pattern.compile("(?:[A-Za-z][\\w+.-]*://)?(\\[[^]]+]|[^:/]+)(?::(\\d{1,5}))?(?:/.*)?");

    public static Optional<Address> parse(String value) {
        Matcher form = FORM.matcher(value.strip());
        if (!form.matches()) {
            return Optional.empty();
        }
        String port = form.group(2);
        return Optional.of(new Address(
                form.group(1), port == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(port))));
    }

    public static Address of(String host, int port) {
        return new Address(host.contains(":") ? "[" + host + "]" : host, OptionalInt.of(port));
    }

    public Address orPort(int usualPort) {
        return port.isPresent() ? this : new Address(host, OptionalInt.of(usualPort));
    }

    @Override
    public String toString() {
        return port.isPresent() ? host + ":" + port.getAsInt() : host;
    }
}
