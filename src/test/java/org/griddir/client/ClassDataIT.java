package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's class-data archive, on an install of the test's own. */
class ClassDataIT {
    private static final String WHERE_MAIN_CAME_FROM =
            "GRIDDIR_JAVA_OPTS=-Xlog:class+load ~/top/bootstrap/griddir --version | grep 'cli.Main '";

    @TempDir
    Path home;

    @BeforeEach
    void install() {
        bash("""
                umask 022; mkdir -p ~/top/{bootstrap,lib}
                cp bootstrap/griddir ~/top/bootstrap; cp target/griddir.jar ~/top/lib
                echo org/griddir/cli/Main >~/top/lib/griddir.classlist
                """);
    }

    @Test
    void theFirstRunMakesItWithoutAWord() {
        Run first = bash("~/top/bootstrap/griddir --version");

        assertThat(first.out()).matches("griddir \\S+\n");
        assertThat(first.err()).isEmpty();
        assertThat(bash(WHERE_MAIN_CAME_FROM).out()).contains("shared objects file");
    }

    @Test
    void aNewJarOfTheSameSizeAndDateGetsANewOne() {
        String before = archivesAfterARun("top/lib");
        bash("cd ~/top/lib; cp -p griddir.jar new; mv new griddir.jar");

        assertThat(archivesAfterARun("top/lib")).hasLineCount(1).isNotEqualTo(before);
        assertThat(bash(WHERE_MAIN_CAME_FROM).out()).contains("shared objects file");
    }

    @Test
    void anotherJavaGetsItsOwn() {
        archivesAfterARun("top/lib");
        bash("ln -s " + System.getProperty("java.home") + " ~/jdk; JAVA_HOME=~/jdk ~/top/bootstrap/griddir --version");

        assertThat(archivesAfterARun("top/lib")).hasLineCount(2);
    }

    @Test
    void oneThatOthersCouldHaveWrittenIsNeverUsed() {
        archivesAfterARun("top/lib");
        bash("chmod g+w ~/top/lib/*.jsa");
        assertThat(archivesAfterARun(".cache/griddir")).hasLineCount(1);

        bash("chmod o+w ~/.cache");
        assertThat(bash(WHERE_MAIN_CAME_FROM).out()).contains("griddir.jar");
    }

    @Test
    void rootNeitherUsesNorMakesOneInAUsersFolders() {
        Needs.root("to give files away");
        archivesAfterARun("top/lib");
        bash("chown nobody ~");

        assertThat(bash(WHERE_MAIN_CAME_FROM).out()).contains("griddir.jar");
        assertThat(home.resolve(".cache")).doesNotExist();
    }

    private String archivesAfterARun(String folder) {
        return bash("~/top/bootstrap/griddir --version >&2; ls ~/" + folder + "/*.jsa")
                .out();
    }

    private Run bash(String script) {
        return LauncherScript.bash(LauncherScript.variables(home), script).succeeded();
    }
}
