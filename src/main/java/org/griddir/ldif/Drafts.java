package org.griddir.ldif;

import com.unboundid.ldap.sdk.DN;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.model.Access;
import org.griddir.model.ConfigFile;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Setting;
import org.griddir.service.mr1.Mr1Roles;

/** A grid as canonical entries, parents first. */
final class Drafts {
    private final Grid grid;
    private final GridDn dn;

    Drafts(Grid grid, GridDn dn) {
        this.grid = grid;
        this.dn = dn;
    }

    Stream<Draft> declared() {
        return allFrom(top());
    }

    /** Without {@code ou=state} itself, which holds nothing. */
    Stream<Draft> withState() {
        Draft top = top();
        grid.revision().ifPresent(revision -> top.add(AttributeType.REVISION, revision.toString()));
        Draft excluded = new Draft(dn.excluded(), EnumSet.of(ObjectClass.EXCLUDE_LIST));
        excluded.addAll(AttributeType.EXCLUDED_HOST, grid.excluded().names());
        return grid.excluded().isEmpty() ? allFrom(top) : Stream.concat(allFrom(top), Stream.of(excluded));
    }

    private Draft top() {
        Draft top = new Draft(dn.grid(), EnumSet.of(ObjectClass.GRID));
        grid.version().ifPresent(version -> top.add(AttributeType.VERSION, version));
        if (grid.admitListedOnly()) {
            top.add(AttributeType.ADMIT_LISTED_ONLY, "TRUE");
        }
        return top;
    }

    private Stream<Draft> allFrom(Draft top) {
        return Stream.concat(
                withDeclarations(top, grid.declarations()),
                grid.groups().stream().flatMap(group -> withDeclarations(draftOf(group), group.declarations())));
    }

    private Draft draftOf(Group group) {
        Draft draft = new Draft(dn.child(group.name()), ObjectClass.ofGroup(group.roles()));
        draft.addAll(AttributeType.HOSTNAME, group.hosts().names());
        if (group.priority() != 0) {
            draft.add(AttributeType.PRIORITY, Integer.toString(group.priority()));
        }
        group.rack().ifPresent(rack -> draft.add(AttributeType.RACK, rack));
        group.nameservice().ifPresent(nameservice -> draft.add(AttributeType.NAMESERVICE, nameservice));
        group.jobMaster()
                .ifPresent(master -> draft.add(
                        master.role() == Mr1Roles.JOB_TRACKER
                                ? AttributeType.JOB_TRACKER
                                : AttributeType.RESOURCE_MANAGER,
                        dn.child(master.group()).toString()));
        return draft;
    }

    private static Stream<Draft> withDeclarations(Draft draft, Declarations declared) {
        declared.description().ifPresent(description -> draft.add(AttributeType.DESCRIPTION, description));
        declared.properties().forEach(setting -> addSetting(draft, setting));
        draft.addAll(
                AttributeType.CLIENT_PROPERTY,
                declared.clientProperties().stream().map(Assignments::line).toList());
        draft.addAll(AttributeType.FINAL, declared.finalKeys());
        declared.variables()
                .forEach(variable -> draft.add(AttributeType.ENV, variable.name() + "=" + variable.value()));
        draft.addAll(AttributeType.IGNORE_CHECK, declared.ignoredChecks());
        declared.tuning().ifPresent(policy -> draft.add(AttributeType.TUNING, policy.label()));
        declared.reservedMemory().ifPresent(bytes -> draft.add(AttributeType.RESERVED_MEMORY, bytes.toString()));
        return Stream.concat(Stream.of(draft), declared.files().stream().map(file -> draftOf(file, draft.dn())));
    }

    private static void addSetting(Draft draft, Setting setting) {
        Optional<AttributeType> typed = setting.typed() && setting.file().isEmpty()
                ? AttributeType.forKey(setting.key()).filter(type -> fits(draft, type, setting.value()))
                : Optional.empty();
        typed.ifPresentOrElse(
                type -> draft.addAll(
                        type, type.isMultiValued() ? Form.items(setting.value()) : List.of(setting.value())),
                () -> draft.add(AttributeType.PROPERTY, Assignments.line(setting)));
    }

    private static boolean fits(Draft draft, AttributeType type, String value) {
        Form form = type.typed().orElseThrow().form();
        return ObjectClass.allow(draft.classes(), type)
                && !draft.values().containsKey(type)
                && form.normalise(value).equals(Optional.of(value))
                && (form != Form.MASTER || Form.isAddress(value));
    }

    private static Draft draftOf(ConfigFile file, DN parent) {
        Draft draft = new Draft(GridDn.below(parent, file.name()), EnumSet.of(ObjectClass.FILE));
        file.description().ifPresent(description -> draft.add(AttributeType.DESCRIPTION, description));
        if (file.access().mode() != Access.READABLE.mode()) {
            draft.add(AttributeType.FILE_MODE, "%04o".formatted(file.access().mode()));
        }
        draft.add(AttributeType.FILE_CONTENT, file.content());
        return draft;
    }
}
