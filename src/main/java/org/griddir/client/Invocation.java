package org.griddir.client;

import java.util.List;
import org.griddir.model.ShellWords;
import org.griddir.os.Program;

/** A program to run, and how its environment differs from griddir's. */
public record Invocation(List<String> command, ProgramEnvironment environment) {
    public Invocation {
        command = List.copyOf(command);
    }

    /** What a shell evaluates to become the program. */
    public String script() {
        return environment.script() + "\nexec -- " + ShellWords.join(command) + "\n";
    }

    /** For a caller that runs the program and stays. */
    public Program program() {
        return Program.of(command, environment.variables());
    }
}
