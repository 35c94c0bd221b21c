package org.griddir.host;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Passes on only the notes that the round before did not have, so that a long outage is a few lines in the log. */
final class NewNotes implements Consumer<String> {
    private final Consumer<String> notes;
    private Set<String> before = Set.of();
    private Set<String> now = new HashSet<>();

    NewNotes(Consumer<String> notes) {
        this.notes = notes;
    }

    @Override
    public void accept(String note) {
        // Times and ages differ from round to round.
        String withoutTimes = note.replaceAll("\\d+( (second|minute|hour|day)s?)?", "");
        if (now.add(withoutTimes) && !before.contains(withoutTimes)) {
            notes.accept(note);
        }
    }

    void endRound() {
        if (now.isEmpty() && !before.isEmpty()) {
            notes.accept("All is well again.");
        }
        before = now;
        now = new HashSet<>();
    }
}
