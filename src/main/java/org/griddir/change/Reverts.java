package org.griddir.change;

import com.unboundid.ldap.sdk.DN;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.ldap.store.Edit;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.Revision;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.model.Bytes;
import org.griddir.model.Grid;
import org.griddir.model.Guard;
import org.griddir.model.HostSet;
import org.griddir.spi.change.Refusal;

/** Walks back through a grid's history to find the changes that a file would undo. */
final class Reverts {
    private static final Set<AttributeType> ASSIGNMENTS =
            EnumSet.of(AttributeType.PROPERTY, AttributeType.CLIENT_PROPERTY, AttributeType.ENV);

    /** What can change on its own: an attribute, one key of it, or one element of a list. */
    private record Slot(String entry, AttributeType attribute, String key) {}

    private record Step(Optional<Revision> revision, long since) {}

    private final Timeline timeline;
    private final Map<Slot, Edit.Values> wanted;
    private final Map<Slot, Step> lastChanges = new HashMap<>();
    private final Map<Slot, List<Bytes>> oldestValues = new HashMap<>();
    private final Set<Slot> putBack = new HashSet<>();
    private Optional<Revision> revision = Optional.empty();
    private GridContent content;
    private boolean hasLeftCurrent;

    Reverts(Timeline timeline, Grid after) {
        this.timeline = timeline;
        this.content = contentOf(timeline.current());
        this.wanted = slotsOf(content.editsTo(contentOf(after)));
    }

    /** For a file that does not say what it was made from: each value that goes back to what it once was. */
    List<Revert> inHistory() {
        if (wanted.isEmpty()) {
            return List.of();
        }
        for (Timeline.State state : timeline.states()) {
            goBackTo(state);
            if (putBack.size() == wanted.size()) {
                break;
            }
        }
        return revertsOf(putBack);
    }

    /** What the file undoes of the changes since its export, and why it is then refused. */
    record Verdict(List<Revert> reverts, List<Refusal> refusals) {}

    /** A value that the file replaces with a new one counts too, unless the same author set it. */
    Verdict since(ExportMark mark, String author) {
        if (wanted.isEmpty()) {
            return new Verdict(List.of(), List.of());
        }
        boolean isKnown = goBackTo(mark);
        Set<Slot> undone = new HashSet<>(putBack);
        lastChanges.forEach((slot, step) -> {
            boolean differsFromExport =
                    !wanted.getOrDefault(slot, none(slot)).removed().equals(oldestValues.get(slot));
            if (differsFromExport && !isBy(author, step)) {
                undone.add(slot);
            }
        });
        List<Revert> reverts = revertsOf(undone);
        if (reverts.isEmpty() && isKnown) {
            return new Verdict(reverts, List.of());
        }
        String when = mark.revision() == 0 ? "before the first revision" : "at revision " + mark.revision();
        String why = reverts.isEmpty()
                ? "which the history does not have, so it may undo later changes."
                : "and would undo later changes.";
        String message = "the file was exported " + when + ", " + why + " Export the grid again and redo your edit.";
        return new Verdict(reverts, List.of(new Refusal(Guard.REVERT, HostSet.EMPTY, message)));
    }

    /** Returns whether the history still has the state that was exported. */
    private boolean goBackTo(ExportMark mark) {
        for (Timeline.State state : timeline.states()) {
            long number = state.revision().map(Revision::number).orElse(timeline.newest() + 1);
            if (number < mark.revision()) {
                return false;
            }
            goBackTo(state);
            // An edit made outside griddir gets the next number when it is recorded.
            if (number == mark.revision() || (number == mark.revision() + 1 && mark.describes(state.grid()))) {
                return true;
            }
        }
        Optional<Timeline.State> exported = timeline.at(mark.revision());
        exported.ifPresent(this::goBackTo);
        return exported.isPresent();
    }

    private void goBackTo(Timeline.State state) {
        if (hasLeftCurrent) {
            GridContent older = contentOf(state.grid());
            Step step =
                    new Step(revision, state.revision().map(Revision::number).orElse(0L) + 1);
            slotsOf(older.editsTo(content)).forEach((slot, change) -> note(slot, change.removed(), step));
            content = older;
        }
        revision = state.revision();
        hasLeftCurrent = true;
    }

    private void note(Slot slot, List<Bytes> valueBefore, Step step) {
        Edit.Values change = wanted.get(slot);
        if (change != null) {
            lastChanges.putIfAbsent(slot, step);
            oldestValues.put(slot, valueBefore);
            if (change.added().equals(valueBefore)) {
                putBack.add(slot);
            }
        }
    }

    // Whoever records an edit made outside griddir is the author of that record, and not of the edit.
    private static boolean isBy(String author, Step step) {
        return step.revision()
                .filter(made -> made.number() == step.since()
                        && made.author().equals(author)
                        && !made.message().orElse("").startsWith("Found "))
                .isPresent();
    }

    /** The elements that one step changed in one list make one revert. */
    private List<Revert> revertsOf(Set<Slot> slots) {
        Map<List<Object>, Revert> reverts = new LinkedHashMap<>();
        wanted.forEach((slot, change) -> {
            Step step = lastChanges.get(slot);
            if (step != null && slots.contains(slot)) {
                String key = ASSIGNMENTS.contains(slot.attribute()) ? slot.key() : "";
                Revert revert = reverts.computeIfAbsent(
                        List.of(slot.entry(), slot.attribute(), key, step),
                        first -> new Revert(slot.entry(), none(slot), step.revision(), step.since()));
                revert.values().removed().addAll(change.removed());
                revert.values().added().addAll(change.added());
            }
        });
        return List.copyOf(reverts.values());
    }

    private static Map<Slot, Edit.Values> slotsOf(List<Edit> edits) {
        Map<Slot, Edit.Values> slots = new LinkedHashMap<>();
        for (Edit edit : edits) {
            String entry = edit.subject();
            for (Edit.Values values : edit.values()) {
                for (Bytes value : values.removed()) {
                    slots.computeIfAbsent(slotOf(entry, values.attribute(), value), Reverts::none)
                            .removed()
                            .add(value);
                }
                for (Bytes value : values.added()) {
                    slots.computeIfAbsent(slotOf(entry, values.attribute(), value), Reverts::none)
                            .added()
                            .add(value);
                }
            }
        }
        return slots;
    }

    private static Slot slotOf(String entry, AttributeType attribute, Bytes value) {
        if (ASSIGNMENTS.contains(attribute)) {
            return new Slot(entry, attribute, value.text().split("=", 2)[0]);
        }
        return new Slot(entry, attribute, attribute.isMultiValued() ? value.text() : "");
    }

    private static Edit.Values none(Slot slot) {
        return new Edit.Values(slot.attribute(), new ArrayList<>(), new ArrayList<>());
    }

    private static GridContent contentOf(Grid grid) {
        return GridContent.of(Stored.formOf(grid, HostSet.EMPTY), new GridDn(DN.NULL_DN, grid.name()));
    }
}
