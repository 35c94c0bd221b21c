package org.griddir.ldif;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;
import org.griddir.model.Group;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.spi.schema.TypedAttribute;

/** Reads the {@code hadoopNodeGroup} entries of one grid. */
final class GroupReader {
    private static final Pattern RACK = Pattern.compile("(/[^\\s\\p{C}]*[^/\\s\\p{C}])/?");
    private static final Pattern WORD = Pattern.compile("[^\\s\\p{C},]+");

    private final String grid;
    private final UnaryOperator<String> spelling;
    private final InputLimits limits;

    /** The spelling turns a group's name in any case into the name as its entry has it. */
    GroupReader(String grid, UnaryOperator<String> spelling, InputLimits limits) {
        this.grid = grid;
        this.spelling = spelling;
        this.limits = limits;
    }

    Group read(ClassifiedEntry entry, AttributeValues values, List<ConfigFile> files) {
        Set<Role> roles = new TreeSet<>();
        for (ObjectClass known : entry.raw().knownClasses()) {
            known.role().ifPresent(roles::add);
        }
        return new Group(
                entry.name(),
                entry.place(),
                roles,
                hosts(values, AttributeType.HOSTNAME),
                values.single(AttributeType.PRIORITY, "a whole number", TypedValues::integer)
                        .orElse(0),
                values.single(AttributeType.RACK, "a path with no spaces, such as /rack1", GroupReader::rack),
                values.single(AttributeType.NAMESERVICE, "one word", GroupReader::word),
                jobMaster(values),
                DeclarationsReader.read(values, files));
    }

    HostSet hosts(AttributeValues values, AttributeType type) {
        List<String> names = new ArrayList<>();
        for (RawValue value : values.all(type)) {
            if (values.dialect() == Dialect.STORED) {
                names.add(value.text());
            } else if (!limits.hostsExceeded()) {
                names.addAll(expand(value, values.problems()).names());
            }
        }
        return HostSet.of(names);
    }

    private HostSet expand(RawValue value, Problems problems) {
        try {
            if (value.text().isEmpty()) {
                throw Failure.wrong(value.name() + " is empty. Name a host, or remove the line");
            }
            HostSet hosts = HostRanges.expand(value.text(), limits::reserve);
            limits.count(hosts);
            return hosts;
        } catch (Failure failure) {
            problems.error("host-range", value.place(), failure.getMessage());
            return HostSet.EMPTY;
        }
    }

    private Optional<Group.Reference> jobMaster(AttributeValues values) {
        Optional<Group.Reference> first = Optional.empty();
        for (AttributeType type : AttributeType.jobMasterReferences()) {
            Optional<Group.Reference> reference = reference(values, type);
            if (first.isEmpty()) {
                first = reference;
            } else if (reference.isPresent()) {
                values.problems()
                        .error(
                                "schema",
                                reference.get().origin().place(),
                                values.title() + " names a "
                                        + first.get().role().title() + " and a "
                                        + reference.get().role().title() + ", and no Hadoop has both. Remove one");
            }
        }
        return first;
    }

    private Optional<Group.Reference> reference(AttributeValues values, AttributeType type) {
        TypedAttribute typed = type.typed().orElseThrow();
        List<RawValue> all = values.all(type);
        if (all.isEmpty() || !TypedValues.isGroupReference(typed, all.get(0).text())) {
            return Optional.empty();
        }
        return values.single(type, "the name or DN of a group of grid " + grid + ", or host:port", this::groupName)
                .map(group ->
                        new Group.Reference(typed.master().orElseThrow(), group, values.origin(type, all.get(0))));
    }

    private Optional<String> groupName(String text) {
        Optional<String> name = text.contains("=") ? groupIn(text) : TypedValues.nonEmpty(text);
        return name.map(spelling);
    }

    private Optional<String> groupIn(String dn) {
        EntryPath path;
        try {
            path = EntryPath.within(grid, dn);
        } catch (Failure notADn) {
            return Optional.empty();
        }
        if (path.grid().equalsIgnoreCase(grid) && path.steps().size() == 1 && path.isNamedByCn()) {
            return Optional.of(path.name());
        }
        return Optional.empty();
    }

    private static Optional<String> rack(String text) {
        Matcher rack = RACK.matcher(text);
        return rack.matches() ? Optional.of(rack.group(1)) : Optional.empty();
    }

    private static Optional<String> word(String text) {
        return WORD.matcher(text).matches() ? Optional.of(text) : Optional.empty();
    }
}
