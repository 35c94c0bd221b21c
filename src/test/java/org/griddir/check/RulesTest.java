package org.griddir.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problem;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the files in {@code cases}. A case starts with the Hadoop versions that it holds for and with {@code sound}, or
 * else the one rule that it breaks and words of that finding. Its other lines add to the {@link SoundGrid}.
 */
class RulesTest {
    private static final Path CASES = Path.of("src/test/resources/org/griddir/check/cases");
    private static final Pattern HEAD = Pattern.compile("([123]+) (?:sound.*|(\\w+\\[[\\w-]+]) (.+))");

    record Case(SoundGrid grid, Optional<String> finding, String words) {}

    static List<Named<Case>> cases() throws IOException {
        List<Named<Case>> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(CASES)) {
            for (Path file : files.sorted().toList()) {
                for (String text : Files.readString(file).split("\n(?=\\S)", -1)) {
                    cases.addAll(
                            parse(text.lines().filter(line -> !line.isBlank()).toList()));
                }
            }
        }
        return cases;
    }

    private static List<Named<Case>> parse(List<String> lines) {
        Matcher head = HEAD.matcher(lines.get(0));
        assertThat(head.matches()).as(lines.get(0)).isTrue();
        List<Named<Case>> cases = new ArrayList<>();
        for (char major : head.group(1).toCharArray()) {
            SoundGrid grid =
                    new SoundGrid(HadoopVersion.parse(String.valueOf(major)).orElseThrow());
            lines.stream()
                    .skip(1)
                    .map(line -> line.strip().split(" +", 2))
                    .forEach(words ->
                            grid.add(words[0], words[1].replace("\\s", " ").split(" \\| ", -1)));
            cases.add(Named.of(
                    major + ": " + lines.get(0),
                    new Case(grid, Optional.ofNullable(head.group(2)), String.valueOf(head.group(3)))));
        }
        return cases;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aGridGivesItsFindingAndNoOther(Case example, @TempDir Path folder) throws IOException {
        List<Problem> found = example.grid().checkIn(folder).all();
        String story = example.finding().orElse("sound") + " " + example.words() + "\n"
                + example.grid().text() + found;

        assertThat(found.stream()
                        .map(problem -> problem.severity().label() + "[" + problem.rule() + "]")
                        .distinct())
                .as("%s", story)
                .containsExactlyElementsOf(example.finding().stream().toList());
        example.finding()
                .ifPresent(finding -> assertThat(found)
                        .as("%s", story)
                        .anyMatch(problem -> problem.message().contains(example.words())));
    }
}
