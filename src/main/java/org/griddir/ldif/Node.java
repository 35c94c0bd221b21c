package org.griddir.ldif;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.Place;

/** A raw entry with its place in a grid's tree. */
record Node(Position position, RawEntry entry, ObjectClass kind) {
    /** Empty for an entry that can be nothing where it stands. An author may leave the structural class out. */
    static Optional<Node> of(Position position, RawEntry entry, Dialect dialect) {
        Set<ObjectClass> classes = entry.knownClasses();
        int depth = position.path().size();
        boolean typed = dialect == Dialect.TYPED;
        boolean file = classes.contains(ObjectClass.FILE) || entry.has(AttributeType.FILE_CONTENT);
        Optional<ObjectClass> kind = Optional.empty();
        if (depth == 0) {
            kind = Optional.of(ObjectClass.GRID);
        } else if (position.isState()) {
            kind = Optional.of(ObjectClass.EXCLUDE_LIST).filter(classes::contains);
        } else if (typed && !position.isNamedByCn()) {
            kind = Optional.empty();
        } else if (file && depth <= 2) {
            kind = Optional.of(ObjectClass.FILE);
        } else if (depth == 1 && (typed || !classes.isEmpty())) {
            kind = Optional.of(ObjectClass.GROUP);
        }
        return kind.map(found -> new Node(position, entry, found));
    }

    String name() {
        return position.name();
    }

    Place place() {
        return entry.place();
    }

    /** As in {@code group workers}. */
    String title() {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + name();
    }
}
