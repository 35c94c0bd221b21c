package org.griddir.service.hadoop.check;

import org.griddir.config.ConfLayout;
import org.griddir.config.Property;
import org.griddir.hadoop.KeyFamilies;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Setting;

/** Tells the keys that Hadoop reads from those of other files, such as hbase-site.xml or log4j.properties. */
final class HadoopKeys {
    private HadoopKeys() {}

    static boolean isHadoops(Setting setting, ConfLayout layout) {
        return isHadoops(layout.place(setting).file().orElseThrow(), setting.key(), layout);
    }

    static boolean isHadoops(Property property, ConfLayout layout) {
        return isHadoops(property.file(), property.key(), layout);
    }

    static boolean isHadoops(String file, String key, ConfLayout layout) {
        return layout.siteFiles().contains(file) || (layout.syntaxOf(file).isXml() && file.equals(layout.fileOf(key)));
    }

    /** Whether the version acts on a key that is spelt its way. Later ones still name the keys of a JobTracker. */
    static boolean isHeeded(String key, HadoopVersion version) {
        return Keys.known(version).contains(key) && (hasTrackers(version) || !KeyFamilies.isForTrackersOnly(key));
    }

    static boolean hasTrackers(HadoopVersion version) {
        return version == HadoopVersion.ONE;
    }
}
