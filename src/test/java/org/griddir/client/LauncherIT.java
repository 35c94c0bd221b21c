package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.model.ShellWords;
import org.griddir.settings.Option;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LauncherIT {
    private static final String EXEC = LauncherScript.PATH + " exec --ldif " + Workstation.GRIDS + " red -- ";

    @TempDir
    Path home;

    @Test
    void worksThroughLinksAndBesideHadoopsOlderJava() {
        Run run = bash("""
                cd; ln -s %s first; ln -s first second
                mkdir -p old/bin; ln -s /bin/false old/bin/java; echo 'JAVA_VERSION="1.8.0_472"' >old/release
                JAVA_HOME=~/old ./second --version
                """.formatted(LauncherScript.PATH));

        assertThat(run.succeeded().out()).matches("griddir \\d.*\n");
    }

    @Test
    void aCheckoutWithoutAJarSaysHowToBuild() {
        Run run = bash("mkdir ~/bootstrap; cp " + LauncherScript.PATH + " ~/bootstrap; ~/bootstrap/griddir --version");

        assertThat(run.exitedWith(1).err()).contains("target/griddir.jar is missing", "mvn");
    }

    @Test
    void argumentsAndPathsArriveUnchangedInTheCLocale() {
        Run run = bash("export HOME=~/côté; " + EXEC + "printf '[%s]' " + ShellWords.join(LauncherScript.AWKWARD)
                + "; ls ~/.cache/griddir/*/*/red*/core-site.xml");

        assertThat(run.succeeded().out())
                .startsWith(LauncherScript.bracketed(LauncherScript.AWKWARD))
                .contains("côté");
    }

    @Test
    void bytesThatAreNoTextAreRefusedRatherThanChanged() {
        assertThat(bash(EXEC + "echo $'\\xe9'").exitedWith(2).err()).contains("not UTF-8");
    }

    @Test
    void theProgramIsTheVeryProcessThatTheUserStarted() {
        Run run = bash("echo $$; exec " + EXEC + "sh -c 'echo $$; cat; cat <&3; echo $LC_ALL $jar >&2; exit 42' "
                + "<<<input 3<<<more");

        List<String> lines = run.exitedWith(42).out().lines().toList();
        assertThat(lines).containsExactly(lines.get(0), lines.get(0), "input", "more");
        assertThat(run.err()).isEqualTo("C\n");
    }

    @ParameterizedTest
    @EnumSource(names = {"STARTTLS", "ALLOW_CLEARTEXT", "REMOTE_SHELL"})
    void settingsMayComeBeforeTheCommand(Option option) {
        String flag = " --" + option.key() + (option.isSwitch() ? "" : " serve");

        Run run = bash("echo $$; exec " + EXEC.replace(" exec ", flag + " exec ") + "sh -c 'echo $$'");

        assertThat(run.succeeded().out()).matches("(\\d+\n)\\1");
    }

    @Test
    void theLauncherKnowsEverySettingThatTakesNoValue() {
        assertThat(LauncherScript.PATH)
                .content()
                .contains(Stream.of(Option.values())
                        .filter(Option::isSwitch)
                        .map(option -> "--" + option.key())
                        .toList());
    }

    @Test
    void theGridOfTheSettingsNeedsNoNaming() {
        Run run = bash("GRIDDIR_GRID=green " + EXEC.replace(" red ", " ") + "printenv HADOOP_CONF_DIR");

        assertThat(run.succeeded().out()).contains("/green-");
    }

    @Test
    void aMistakeKeepsItsExitCodeAndRunsNothing() {
        Run run = bash(EXEC.replace(" red ", " rde ") + "echo ran");

        assertThat(run.exitedWith(4).out()).isEmpty();
        assertThat(run.err()).contains("Did you mean \"red\"?");
    }

    @Test
    void theJarAloneRunsProgramsToo() {
        Run run = bash("echo input | " + EXEC.replace(LauncherScript.PATH.toString(), "java -jar target/griddir.jar")
                + "sh -c 'cat; exit 42'");

        assertThat(run.exitedWith(42).out()).isEqualTo("input\n");
    }

    @Test
    void bashCompletesGridNames() {
        Run run = bash("""
                . bootstrap/completion/griddir.bash
                COMP_LINE='%s env --url ldap://unused:1/o=x --ldif %s gr'; COMP_POINT=${#COMP_LINE}
                _griddir; echo "${COMPREPLY[@]}"
                """.formatted(LauncherScript.PATH, Workstation.GRIDS));

        assertThat(run.succeeded().out()).isEqualTo("green\n");
    }

    @Test
    void zshCompletesGridPaths() {
        String script = """
                zmodload zsh/zpty
                zpty shell zsh -f -o emacs
                zpty -w shell "PATH=%1$s:\\$PATH; fpath+=%1$s/completion; autoload compinit; compinit -u -D"
                zpty -w shell $'griddir fs --ldif %2$s -ls gre\\ttmp\\C-aprint -l DONE\\\\\\\\t'
                zpty -r shell output $'*DONE\\t*-ls*tmp*'
                print -r -- $output
                """.formatted(LauncherScript.PATH.getParent(), Workstation.GRIDS);

        Run run = Run.program(
                LauncherScript.variables(home, "TERM", "vt100"), Needs.program("zsh", "zsh"), "-fc", script);

        assertThat(run.succeeded().out()).contains("\ngreen:/tmp");
    }

    private Run bash(String script) {
        return LauncherScript.bash(LauncherScript.variables(home, "jar", ""), script);
    }
}
