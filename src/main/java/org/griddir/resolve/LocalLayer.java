package org.griddir.resolve;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.griddir.model.Access;
import org.griddir.model.ConfigFile;
import org.griddir.model.Setting;

/**
 * What a host's {@code local-dir} holds.
 *
 * @param xmlFiles its Hadoop configuration files, whose properties join those of the same-named files
 * @param files its other files, which are taken whole
 */
public record LocalLayer(List<XmlFile> xmlFiles, List<ConfigFile> files) {
    public static final LocalLayer EMPTY = new LocalLayer(List.of(), List.of());

    Map<String, Access> accessByFile() {
        Map<String, Access> access = new TreeMap<>();
        xmlFiles.forEach(file -> access.put(file.name(), file.access()));
        return access;
    }

    /** The file that these properties end up in is given the same access, so no more people can read them. */
    public record XmlFile(String name, List<Setting> properties, List<String> finalKeys, Access access) {}
}
