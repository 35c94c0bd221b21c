package org.griddir.settings;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.HadoopVersion;
import org.griddir.service.Catalog;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Install;

/**
 * One name that may be set: an {@link Option}, a narrower form of one, or the home of a service's install.
 *
 * @param valueLabel empty for a switch, which is true or false
 * @param listed false for a narrower form, such as {@code user.DAEMON}, which its option's description mentions
 */
public record SettingSpec(String name, String valueLabel, String description, boolean listed) {
    /** In the order of the help. */
    public static List<SettingSpec> all() {
        List<SettingSpec> all = new ArrayList<>();
        for (Option option : Option.values()) {
            all.add(new SettingSpec(option.key(), option.valueLabel(), option.description(), true));
            if (option == Option.HADOOP_HOME) {
                for (HadoopVersion version : HadoopVersion.values()) {
                    all.add(narrower(option, version.toString()));
                }
                all.addAll(homes());
            } else if (option == Option.USER) {
                for (Daemon daemon : Catalog.daemons()) {
                    all.add(narrower(option, daemon.name()));
                }
            }
        }
        return all;
    }

    public boolean isSwitch() {
        return valueLabel.isEmpty();
    }

    static String homeOf(String install) {
        return install + "-home";
    }

    private static SettingSpec narrower(Option option, String qualifier) {
        return new SettingSpec(option.key() + "." + qualifier, option.valueLabel(), option.description(), false);
    }

    private static Set<SettingSpec> homes() {
        Set<SettingSpec> homes = new LinkedHashSet<>();
        for (Daemon daemon : Catalog.daemons()) {
            Optional<Install> install = daemon.launcher().install();
            if (install.isPresent()) {
                homes.add(new SettingSpec(
                        homeOf(install.get().name()), "DIR", install.get().description(), true));
            }
        }
        return homes;
    }
}
