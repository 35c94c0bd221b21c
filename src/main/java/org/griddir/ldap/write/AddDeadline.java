package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.AddRequest;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.controls.AssertionRequestControl;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/**
 * Makes OpenLDAP refuse an add that arrives after its run has stopped waiting, and so could no longer revert it. An add
 * cannot depend on another entry, but its assertion is tested on the new entry, whose version starts with the server's time.
 */
final class AddDeadline {
    private static final DateTimeFormatter VERSION_TIME = DateTimeFormatter.ofPattern("uuuuMMddHHmmss.SSSSSS'Z'");

    private final LocalDateTime serverTime;
    private final long startNanos = System.nanoTime();
    private final Duration timeout;

    private AddDeadline(LocalDateTime serverTime, Duration timeout) {
        this.serverTime = serverTime;
        this.timeout = timeout;
    }

    /** Takes the server's time from the version of an entry that was just written. Empty if that has another form. */
    static Optional<AddDeadline> fromVersion(String version, Duration timeout) {
        try {
            return Optional.of(new AddDeadline(LocalDateTime.parse(version.split("#", -1)[0], VERSION_TIME), timeout));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** A copy of the request that expires when the timeout, counted from now, has passed. */
    AddRequest applyTo(AddRequest request) {
        LocalDateTime deadline =
                serverTime.plusNanos(System.nanoTime() - startNanos).plus(timeout);
        String lastVersion = VERSION_TIME.format(deadline) + "#000000#000#000000";
        AddRequest limited = request.duplicate();
        limited.addControl(
                new AssertionRequestControl(Filter.createLessOrEqualFilter(EntryVersions.VERSION, lastVersion), false));
        return limited;
    }
}
