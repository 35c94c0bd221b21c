package org.griddir.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.HadoopClasses;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the forms of values to what the real {@code Configuration} makes of them. */
class ValueTypeIT {
    private static final List<String> TEXTS = List.of(
            "7",
            " 7",
            "7 ",
            "-7",
            "+7",
            "0x7",
            "7.5",
            ".5",
            "7f",
            "7m",
            "7M",
            "7mb",
            "7 m",
            "7s",
            "7ms",
            "7.5g",
            "1,000",
            "3000000000",
            "99999999999999999999",
            "true",
            "TRUE",
            " true",
            "yes",
            "seven");

    @ParameterizedTest
    @EnumSource(names = {"ONE", "THREE"})
    void aTextIsAcceptedJustWhereHadoopReadsIt(HadoopVersion version) {
        HadoopClasses classes = HadoopClasses.shared(version);
        for (ValueType type : ValueType.values()) {
            if (HadoopFeature.TRIMMING.isIn(version)
                    || !Set.of(ValueType.BYTES, ValueType.TIME).contains(type)) {
                TEXTS.forEach(text -> assertThat(type.accepts(text, version))
                        .as("%s as %s", text, type)
                        .isEqualTo(classes.inside(() -> reads(classes, type, text))));
            }
        }
    }

    private static boolean reads(HadoopClasses classes, ValueType type, String text)
            throws ReflectiveOperationException {
        Class<?> configuration = classes.configurationType();
        Object conf = configuration.getConstructor(boolean.class).newInstance(false);
        configuration.getMethod("set", String.class, String.class).invoke(conf, "key", text);
        try {
            Object read = switch (type) {
                case BOOLEAN ->
                    configuration
                            .getMethod("getBoolean", String.class, boolean.class)
                            .invoke(conf, "key", false);
                case INT ->
                    configuration.getMethod("getInt", String.class, int.class).invoke(conf, "key", 0);
                case LONG ->
                    configuration.getMethod("getLong", String.class, long.class).invoke(conf, "key", 0);
                case FLOAT ->
                    configuration
                            .getMethod("getFloat", String.class, float.class)
                            .invoke(conf, "key", 0);
                case BYTES ->
                    configuration
                            .getMethod("getLongBytes", String.class, long.class)
                            .invoke(conf, "key", 0);
                case TIME ->
                    configuration
                            .getMethod("getTimeDuration", String.class, long.class, TimeUnit.class)
                            .invoke(conf, "key", 0, TimeUnit.MILLISECONDS);
            };
            return !read.toString().matches("false|0|0\\.0");
        } catch (InvocationTargetException refused) {
            return false;
        }
    }
}
