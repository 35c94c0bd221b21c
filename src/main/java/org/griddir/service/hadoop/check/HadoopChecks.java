package org.griddir.service.hadoop.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Problems;
import org.griddir.service.hadoop.HadoopCommon;
import org.griddir.spi.check.CheckedGrid;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.Checks;
import org.griddir.spi.check.GridDeclarations;
import org.griddir.spi.check.WrittenValues;

/** The rules for what all of Hadoop's services read. */
public final class HadoopChecks implements Checks {
    private static final String AUTHENTICATION = "hadoop.security.authentication";

    private static final List<KeyChoice> CHOICES = List.of(
            KeyChoice.oneOf(AUTHENTICATION, List.of("simple", "kerberos")),
            KeyChoice.oneOf("hadoop.security.auth_to_local.mechanism", List.of("hadoop", "mit")),
            KeyChoice.oneOf("hadoop.rpc.protection", KeyChoice.PROTECTIONS),
            KeyChoice.oneOf("mapreduce.output.fileoutputformat.compress.type", List.of("NONE", "RECORD", "BLOCK")),
            KeyChoice.plugIn("mapreduce.framework.name", List.of("local", "classic", "yarn", "yarn-tez")));

    private static final List<KeyRange> RANGES = List.of(
            KeyRange.copies("mapreduce.client.submit.file.replication"),
            KeyRange.positive(
                    "io.file.buffer.size",
                    "mapreduce.reduce.shuffle.parallelcopies",
                    "mapreduce.map.maxattempts",
                    "mapreduce.reduce.maxattempts"),
            KeyRange.notNegative("fs.trash.interval"),
            KeyRange.required(1, 2047, "It must be from 1 to 2047.", "mapreduce.task.io.sort.mb"),
            KeyRange.required(2, KeyRange.NO_LIMIT, "It must be at least 2.", "mapreduce.task.io.sort.factor"),
            KeyRange.fraction(
                    "mapreduce.job.reduce.slowstart.completedmaps",
                    "mapreduce.map.sort.spill.percent",
                    "io.sort.record.percent",
                    "mapreduce.reduce.shuffle.input.buffer.percent",
                    "mapreduce.reduce.shuffle.merge.percent",
                    "mapreduce.reduce.input.buffer.percent",
                    "mapreduce.reduce.shuffle.memory.limit.percent"),
            KeyRange.megabytes("mapreduce.map.memory.mb", "mapreduce.reduce.memory.mb"),
            KeyRange.usual(512, KeyRange.NO_LIMIT, "It is in bytes: for 128 KB, write 131072.", "io.file.buffer.size"),
            KeyRange.usual(
                    10_000,
                    KeyRange.NO_LIMIT,
                    "It is in milliseconds: for ten minutes, write 600000.",
                    "mapreduce.task.timeout"));

    /** The value that turns Kerberos on, if it does. */
    public static Optional<Value> kerberosIn(Configuration configuration) {
        return HadoopCommon.usesKerberos(configuration) ? configuration.get(AUTHENTICATION) : Optional.empty();
    }

    @Override
    public void checkDeclarations(GridDeclarations declarations, Problems problems) {
        KeyRules.check(declarations, problems);
        VariableRules.check(declarations, problems);
    }

    @Override
    public void checkValue(Value value, Problems problems) {
        TypeRules.check(value, problems);
        AddressRules.check(value, problems);
        if (value.key().endsWith("java.opts") || value.key().endsWith("command-opts")) {
            new JavaOptions(value.text()).check(value.key(), value.place(), problems);
        }
        for (KeyChoice choice : CHOICES) {
            choice.check(value, problems);
        }
    }

    @Override
    public void checkConfiguration(Configuration configuration, Problems problems) {
        ReferenceRules.check(configuration, problems);
        for (Value value : WrittenValues.in(configuration)) {
            TypeRules.checkFormForNameservice(value, configuration, problems);
            PathRules.check(value, configuration, problems);
        }
        for (KeyRange range : RANGES) {
            range.check(configuration, problems);
        }
    }

    @Override
    public void checkHost(CheckedHost host, Problems problems) {
        VariableRules.checkShadowed(host, problems);
        new DaemonOptions(host, problems).check();
        HostListRules.check(host, problems);
        CompanionRules.check(host, problems);
    }

    @Override
    public void checkGrid(CheckedGrid grid, Problems problems) {
        UnsetPathVariables.check(grid, problems);
        ConnectionRules.check(grid, problems);
    }

    @Override
    public Optional<Value> kerberosSwitch(Configuration configuration) {
        return kerberosIn(configuration);
    }
}
