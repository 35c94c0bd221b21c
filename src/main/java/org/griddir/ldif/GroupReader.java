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
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.service.yarn.YarnRoles;

/** Reads the {@code hadoopNodeGroup} entries of one grid. */
final class GroupReader {
    private static final Pattern RACK = Pattern.compile("(/[^\\s\\p{C}]*[^/\\s\\p{C}])/?");
    private static final Pattern WORD = Pattern.compile("[^\\s\\p{C},]+");

    private final String grid;
    private final UnaryOperator<String> spelling;
    private final Dialect dialect;
    private final Limits limits;

    /** The spelling turns a group's name in any case into the name as its entry has it. */
    GroupReader(String grid, UnaryOperator<String> spelling, Dialect dialect, Limits limits) {
        this.grid = grid;
        this.spelling = spelling;
        this.dialect = dialect;
        this.limits = limits;
    }

    Group read(String name, RawEntry entry, Fields fields, List<ConfigFile> files) {
        Set<Role> roles = new TreeSet<>();
        entry.knownClasses().forEach(known -> known.role().ifPresent(roles::add));
        return new Group(
                name,
                entry.place(),
                roles,
                hosts(fields, AttributeType.HOSTNAME),
                fields.one(AttributeType.PRIORITY, "a whole number", Form::integer)
                        .orElse(0),
                fields.one(AttributeType.RACK, "a path with no blanks, such as /rack1", GroupReader::rack),
                fields.one(
                        AttributeType.NAMESERVICE,
                        "one word",
                        text -> Optional.of(text).filter(WORD.asMatchPredicate())),
                jobMaster(fields),
                DeclarationsReader.read(fields, files, dialect));
    }

    HostSet hosts(Fields fields, AttributeType type) {
        List<String> names = new ArrayList<>();
        for (RawValue value : fields.all(type)) {
            if (dialect == Dialect.STORED) {
                names.add(value.text());
            } else if (!limits.hostsExceeded()) {
                names.addAll(expand(value, fields.problems()).names());
            }
        }
        return HostSet.of(names);
    }

    private HostSet expand(RawValue value, Problems problems) {
        try {
            if (value.text().isEmpty()) {
                throw Failure.wrong(value.name() + " is empty. Name a host, or remove the line");
            }
            HostSet hosts = HostRanges.expand(value.text());
            limits.count(hosts);
            return hosts;
        } catch (Failure failure) {
            problems.error("host-range", value.place(), failure.getMessage());
            return HostSet.EMPTY;
        }
    }

    private Optional<Group.Reference> jobMaster(Fields fields) {
        Optional<Group.Reference> tracker = reference(fields, AttributeType.JOB_TRACKER, Mr1Roles.JOB_TRACKER);
        Optional<Group.Reference> manager =
                reference(fields, AttributeType.RESOURCE_MANAGER, YarnRoles.RESOURCE_MANAGER);
        if (tracker.isPresent() && manager.isPresent()) {
            fields.problems()
                    .error(
                            "schema",
                            manager.get().origin().place(),
                            fields.title()
                                    + " names a JobTracker and a ResourceManager, and no Hadoop has both. Remove one");
        }
        return tracker.or(() -> manager);
    }

    private Optional<Group.Reference> reference(Fields fields, AttributeType type, Role role) {
        List<RawValue> values = fields.all(type);
        if (values.isEmpty() || Form.isAddress(values.get(0).text())) {
            return Optional.empty();
        }
        return fields.one(type, "the name or DN of a group of grid " + grid + ", or host:port", this::groupName)
                .map(group -> new Group.Reference(role, group, fields.origin(type, values.get(0))));
    }

    private Optional<String> groupName(String text) {
        if (!text.contains("=")) {
            return Optional.of(text).filter(name -> !name.isEmpty()).map(spelling);
        }
        try {
            return Position.of(text)
                    .or(() -> Position.of(text + "," + AttributeType.CLUSTER_NAME + "=x")
                            .map(bare -> new Position(grid, bare.path())))
                    .filter(target -> target.grid().equalsIgnoreCase(grid)
                            && target.path().size() == 1
                            && target.isNamedByCn())
                    .map(Position::name)
                    .map(spelling);
        } catch (Failure noDn) {
            return Optional.empty();
        }
    }

    private static Optional<String> rack(String text) {
        return Optional.of(RACK.matcher(text)).filter(Matcher::matches).map(rack -> rack.group(1));
    }
}
