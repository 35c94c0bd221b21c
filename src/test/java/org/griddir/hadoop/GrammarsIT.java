package org.griddir.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.concurrent.Callable;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.HadoopClasses;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds griddir's grammars to Hadoop's own parsers. */
class GrammarsIT {
    private static final List<String> RULES = List.of(
            "DEFAULT",
            " ",
            "\n  RULE:[2:$1@$0](nn@EXAMPLE.TEST)s/.*/hdfs/\n  RULE:[1:$1]\n  DEFAULT\n",
            "RULE:[2:$1@$0]([rn]m@.*)s/@.*//gDEFAULT",
            "RULE:[1:$1@$0](.*@\\QEXAMPLE.TEST\\E$)s/@.{1,40}//",
            "RULE:[1:$1]/L",
            "RULE:[1:$1@$0](.*)s/@.*///L DEFAULT",
            "RULE:[2:$1@$0](nn@{{ realm }})s/.*/hdfs/ DEFAULT",
            "RULE:[2:$1@$0]((nn|dn)@EXAMPLE.TEST)s/.*/hdfs/",
            "RULE:[2:$1@$0](*@EXAMPLE.TEST)s/.*/hdfs/",
            "RULE:[2:$1@$0](nn@.*)s/[a/hdfs/",
            "RULE:[2:$1@$0](nn@.*)s/.*/hdfs",
            "RULE:[2:$1@$0](nn@.*) s/.*/hdfs/",
            "RULE:[1:$1],DEFAULT",
            "RULE:[:$1]",
            "RULE: [1:$1]",
            "default",
            "# users\nDEFAULT");

    private static final List<String> METHODS = List.of(
            "sshfence",
            "sshfence(hdfs)",
            "sshfence(:2222)",
            "sshfence(hdfs:22)\n  shell(/bin/true) # never fails\n",
            "# none yet",
            "shell(test -f $(hostname), true)",
            "org.apache.hadoop.ha.ShellCommandFencer(/bin/true)",
            "sshfence,shell(/bin/true)",
            "sshfence shell(/bin/true)",
            "sshfence\\nshell(/bin/true)",
            "sshfence(hdfs:ssh)",
            "sshfence()",
            "shell",
            "shell (/bin/true)",
            "shell(echo #1)",
            "shell(/bin/true",
            "ssh",
            "/bin/true");

    @ParameterizedTest
    @EnumSource
    void authToLocalRulesAreRefusedExactlyWhereHadoopRefusesThem(HadoopVersion version) {
        HadoopClasses hadoop = HadoopClasses.shared(version);
        String type =
                version == HadoopVersion.ONE ? "security.KerberosName" : "security.authentication.util.KerberosName";
        for (String rules : RULES) {
            boolean refused = fails(
                    hadoop,
                    () -> method(hadoop, type, "parseRules", String.class).invoke(null, rules));

            assertThat(AuthToLocal.faultIn(rules, version).isPresent())
                    .as(rules)
                    .isEqualTo(refused);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO", "THREE"})
    void fencingMethodsAreRefusedExactlyWhereHadoopRefusesThem(HadoopVersion version) {
        HadoopClasses hadoop = HadoopClasses.shared(version);
        for (String methods : METHODS) {
            boolean refused = fails(hadoop, () -> {
                Class<?> type = hadoop.configurationType();
                return method(hadoop, "ha.NodeFencer", "parseMethods", type, String.class)
                        .invoke(null, type.getConstructor(boolean.class).newInstance(false), methods);
            });

            assertThat(FencingMethods.linesOf(methods).stream()
                            .anyMatch(line -> FencingMethods.faultIn(line).isPresent()))
                    .as(methods)
                    .isEqualTo(refused);
        }
    }

    private static Method method(HadoopClasses hadoop, String type, String name, Class<?>... parameters)
            throws ReflectiveOperationException {
        ClassLoader loader = hadoop.configurationType().getClassLoader();
        Method method = Class.forName("org.apache.hadoop." + type, true, loader).getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    private static boolean fails(HadoopClasses hadoop, Callable<?> parse) {
        return hadoop.inside(() -> {
            try {
                parse.call();
                return false;
            } catch (InvocationTargetException refused) {
                return true;
            }
        });
    }
}
