package org.griddir.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.griddir.testing.Await;
import org.junit.jupiter.api.Test;

class ProgramTest {
    private static final Map<String, String> ENVIRONMENT = Map.of("PATH", "/usr/bin:/bin", "COLOUR", "red");

    @Test
    void itGetsTheGivenEnvironmentAndBothStreamsAreCollected() {
        ProgramResult result =
                shell("echo $COLOUR $HOME; echo oops >&2; exit 7").run();

        assertThat(result).isEqualTo(new ProgramResult(7, "red\noops\n"));
    }

    @Test
    void outputLargerThanAPipeIsCollectedWhole() {
        assertThat(shell("seq 200000").run().output()).hasLineCount(200_000).endsWith("\n200000\n");
    }

    @Test
    void aChildThatKeepsTheOutputOpenDoesNotDelayTheResult() {
        ProgramResult result = shell("sleep 600 & echo $!").run();

        ProcessHandle child =
                ProcessHandle.of(Long.parseLong(result.output().strip())).orElseThrow();
        assertThat(child.destroyForcibly()).isTrue();
        assertThat(result.succeeded()).isTrue();
    }

    @Test
    void atTheLimitItsDescendantsAreKilledToo() {
        ProgramResult result = shell("sleep 600 & echo $!; wait")
                .killedAfter(Duration.ofSeconds(2))
                .run();

        assertThat(result.exitCode()).isEqualTo(124);
        assertThat(result.output()).endsWith("no answer within 2 s");
        long child = Long.parseLong(result.output().lines().findFirst().orElseThrow());
        Await.until("the child is gone", () -> ProcFiles.commandLine(child).isEmpty());
    }

    @Test
    void aPromptIsAnswered() {
        ProgramResult result = shell("printf 'Sure? '; read answer; echo got $answer")
                .run(output -> output.endsWith("Sure? ") ? "Y\n" : "");

        assertThat(result.output()).isEqualTo("Sure? got Y\n");
    }

    @Test
    void aUsersProgramStartsInTheRootFolderWithAFixedUmask() {
        assertThat(UnixUser.self().run("sh", "-c", "pwd; umask").output()).isEqualTo("/\n0022\n");
    }

    private static Program shell(String script) {
        return Program.of(List.of("sh", "-c", script), ENVIRONMENT);
    }
}
