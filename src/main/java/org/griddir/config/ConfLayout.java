package org.griddir.config;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Setting;

/** The files that one version's conf dir may have, and which of them holds which key. */
public final class ConfLayout {
    /** Every program reads it, and it takes any key that no other file claims. */
    public static final String CORE_SITE = "core-site.xml";

    /** Where the {@linkplain Configuration#variables variables} go. */
    public static final String ENV_SCRIPT = "hadoop-env.sh";

    private record Claim(String start, Optional<String> end, String file) {
        boolean covers(String key) {
            if (end.isEmpty()) {
                return key.equals(start);
            }
            return key.length() > length() && key.startsWith(start) && key.endsWith(end.get());
        }

        int length() {
            return start.length() + end.orElse("").length();
        }
    }

    private final HadoopVersion version;
    private final SortedMap<String, ConfFile> files = new TreeMap<>();
    private final List<Claim> claims = new ArrayList<>();
    private final List<String> siteFiles = new ArrayList<>();

    public ConfLayout(HadoopVersion version, List<ConfFile> declared) {
        this.version = version;
        for (ConfFile file : declared) {
            files.put(file.name(), file);
            for (String pattern : file.keys()) {
                int star = pattern.indexOf('*');
                if (star < 0) {
                    claims.add(new Claim(pattern, Optional.empty(), file.name()));
                } else {
                    claims.add(new Claim(
                            pattern.substring(0, star), Optional.of(pattern.substring(star + 1)), file.name()));
                }
            }
        }
        for (ConfFile file : files.values()) {
            if (file.syntax() == ConfFile.Syntax.SITE_XML) {
                siteFiles.add(file.name());
            }
        }
    }

    public HadoopVersion version() {
        return version;
    }

    /** Sorted by name, which is also the order in which Hadoop reads them: the last to set a key wins. */
    public List<String> siteFiles() {
        return Collections.unmodifiableList(siteFiles);
    }

    public Optional<ConfFile> declared(String name) {
        return Optional.ofNullable(files.get(name));
    }

    /** Any XML file takes properties in Hadoop's form, like hbase-site.xml, though no service declares it. */
    public ConfFile.Syntax syntaxOf(String name) {
        ConfFile file = files.get(name);
        if (file != null) {
            return file.syntax();
        }
        // Another version declares it, so no program of this one reads it.
        return name.endsWith(".xml") ? ConfFile.Syntax.HADOOP_XML : ConfFile.Syntax.PROPERTIES;
    }

    /** Whether keys go to this file without their author naming it. */
    public boolean takesPlainKeys(String name) {
        ConfFile file = files.get(name);
        return name.equals(CORE_SITE) || (file != null && !file.keys().isEmpty());
    }

    /** The file in which Hadoop looks for a key in any spelling. The most specific claim wins. */
    public String fileOf(String key) {
        String spelt = Keys.spell(key, version);
        String file = CORE_SITE;
        int longest = 0;
        for (Claim claim : claims) {
            if (claim.length() > longest && claim.covers(spelt)) {
                file = claim.file();
                longest = claim.length();
            }
        }
        return file;
    }

    /** The setting with its file named, and its key spelt as the version reads it. */
    public Setting place(Setting setting) {
        String file = setting.file().orElseGet(() -> fileOf(setting.key()));
        return new Setting(
                Optional.of(file), spell(file, setting.key()), setting.value(), setting.typed(), setting.origin());
    }

    /** Equal for two declarations of one property: {@code FILE:key}. */
    public String nameOf(Setting setting) {
        Setting placed = place(setting);
        return placed.file().orElseThrow() + ":" + placed.key();
    }

    /** The file that {@code FILE:key} names; empty for a plain key, which may hold a colon too. */
    public Optional<String> fileIn(String name) {
        int colon = name.indexOf(':');
        if (colon < 0) {
            return Optional.empty();
        }
        String file = name.substring(0, colon);
        return file.endsWith(".xml") || files.containsKey(file) ? Optional.of(file) : Optional.empty();
    }

    String spell(String file, String key) {
        return syntaxOf(file).isXml() ? Keys.spell(key, version) : key;
    }
}
