package org.griddir.importer;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.griddir.compare.ConfDifference;
import org.griddir.compare.ConfEntry;
import org.griddir.compare.ConfView;
import org.griddir.hadoop.Keys;
import org.griddir.hadoop.XmlRules;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.model.Sizes;
import org.griddir.render.Renderer;
import org.griddir.secret.Secrets;
import org.griddir.service.Catalog;
import org.griddir.xml.HadoopXml;

/** Sorts what one conf dir holds into what the directory takes, and what is left out and named. */
final class Holdings {
    private static final long MAX_FILE_SIZE = Sizes.MEGABYTE;
    private static final String ENV_SCRIPT = "hadoop-env.sh";

    private final Source source;
    private final ConfView view;
    private final Remarks remarks;
    private final Set<Item> items = new LinkedHashSet<>();
    private final Set<String> leftOut = new HashSet<>();
    private final Set<String> entryNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** The workers are those whose list griddir will write, so that a file which only repeats it need not be carried. */
    Holdings(Source source, HostSet workers, Remarks remarks) {
        this.source = source;
        this.view = source.view();
        this.remarks = remarks;
        for (ConfEntry member : view.members().values()) {
            whyDropped(member.name(), workers)
                    .ifPresentOrElse(why -> leaveOut(ImportNote.Topic.DROPPED, member.name(), why), () -> take(member));
        }
    }

    Source source() {
        return source;
    }

    Set<Item> items() {
        return Collections.unmodifiableSet(items);
    }

    /** Whether the difference comes from something that was left out on purpose, and has been named. */
    boolean explains(ConfDifference difference) {
        return leftOut.contains(difference.file())
                || difference
                        .key()
                        .filter(key -> leftOut.contains(difference.file() + ": " + key))
                        .isPresent();
    }

    private Optional<String> whyDropped(String name, HostSet workers) {
        if (view.isOnlyIncluded(name) && view.keysNaming(name).isEmpty()) {
            return Optional.of("merged into the files that include it");
        }
        if (ConfView.isBackup(name)) {
            return Optional.of("a backup");
        }
        boolean derived = name.equals(view.version().workersFile())
                && !workers.isEmpty()
                && view.hostsIn(name).equals(workers)
                && view.file(name)
                        .filter(list -> list.content().text().contains("#"))
                        .isEmpty()
                && view.keysNaming(name).isEmpty();
        return derived ? Optional.of("masters get it from the groups' hosts") : Optional.empty();
    }

    private void take(ConfEntry member) {
        Optional<String> local = SecretFiles.byName(member.name());
        if (local.isPresent()) {
            leaveOut(ImportNote.Topic.LOCAL, member.name(), local.get());
        } else if (!ConfigFile.isPlainName(member.name())) {
            leaveOut(ImportNote.Topic.WARNING, member.name(), "left out, since griddir writes no file of such a name");
        } else if (member instanceof ConfEntry.Unopened unopened) {
            leaveOut(ImportNote.Topic.LOCAL, member.name(), "it is " + unopened.what());
        } else if (member instanceof ConfEntry.File file) {
            file.xml()
                    .filter(xml -> goesByKey(file, xml))
                    .ifPresentOrElse(xml -> takeKeys(file, xml), () -> takeWhole(file));
        }
    }

    // Another program's file, such as hive-site.xml, keeps its text unless part of it must stay behind.
    private boolean goesByKey(ConfEntry.File file, HadoopXml xml) {
        if (Catalog.layout(HadoopVersion.THREE).siteFiles().contains(file.name())
                || !xml.included().isEmpty()) {
            return true;
        }
        return XmlRules.isPropertyFile(file.name())
                ? !xml.declared().isEmpty()
                : xml.declared().stream().anyMatch(property -> isSecret(property.key(), property.value()));
    }

    private boolean isSecret(String key, String value) {
        return Secrets.inProperty(key, value) || view.usedAsSecrets().contains(key);
    }

    private void takeKeys(ConfEntry.File file, HadoopXml xml) {
        xml.warnings()
                .forEach(warning -> remarks.add(ImportNote.Topic.WARNING, warning.place() + ": " + warning.message()));
        view.propertiesOf(file.name()).forEach((key, property) -> {
            Item item = new Item.Key(file.name(), key, property.value(), property.isFinal());
            if (isSecret(key, property.value())) {
                leaveOut(ImportNote.Topic.LOCAL, item.identity(), "it holds a secret");
            } else if (key.contains("=")) {
                leaveOut(ImportNote.Topic.LOCAL, item.identity(), "LDIF has no way to write a key with = in it");
            } else if (!key.equals(Keys.spell(key, view.version()))) {
                leaveOut(
                        ImportNote.Topic.DROPPED,
                        item.identity(),
                        "Hadoop " + view.version() + " does not read this spelling");
            } else {
                items.add(item);
            }
        });
    }

    private void takeWhole(ConfEntry.File file) {
        Bytes content = file.name().equals(ENV_SCRIPT) ? Renderer.withoutOwnLines(file.content()) : file.content();
        Optional<String> local = file.content().size() > MAX_FILE_SIZE
                ? Optional.of("it is larger than 1 MB")
                : SecretFiles.byContent(file, view);
        if (local.isPresent()) {
            leaveOut(ImportNote.Topic.LOCAL, file.name(), local.get());
        } else if (!entryNames.add(file.name())) {
            leaveOut(ImportNote.Topic.LOCAL, file.name(), "to LDAP its name is that of another file");
        } else {
            items.add(new Item.File(file.name(), content, file.isExecutable()));
            warnOfExcludeList(file.name());
        }
    }

    private void warnOfExcludeList(String name) {
        if (view.keysNaming(name).stream().anyMatch(key -> key.contains("exclude"))) {
            remarks.add(
                    ImportNote.Topic.WARNING,
                    name + " is carried as it is, and hides the list that griddir decommission keeps."
                            + " Remove its entry before you use that command.",
                    source.hosts());
        }
    }

    private void leaveOut(ImportNote.Topic topic, String identity, String why) {
        leftOut.add(identity);
        remarks.add(topic, identity + " (" + why + ")", source.hosts());
    }
}
