package org.griddir.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "complete",
        hidden = true,
        description = "Print what the last word may become, for a shell's completion.")
final class CompleteCommand extends Subcommand {
    @Parameters(paramLabel = "WORD", arity = "1..*")
    List<String> words = new ArrayList<>();

    @Override
    public Integer call() {
        new Completion(terminal(), words.subList(0, words.size() - 1))
                .of(words.get(words.size() - 1))
                .forEach(out()::println);
        return DONE;
    }
}
