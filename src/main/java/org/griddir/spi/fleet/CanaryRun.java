package org.griddir.spi.fleet;

import java.util.List;
import java.util.function.Supplier;
import org.griddir.model.HadoopVersion;
import org.griddir.os.ProgramResult;

/** One run of the canary, which uses a grid from the desk as its users would. */
public interface CanaryRun {
    HadoopVersion version();

    /** The names of the job masters that are to run a job. */
    List<String> jobMasters();

    /** Times and reports one step, and returns whether it succeeded. */
    boolean step(String name, Supplier<ProgramResult> work);

    /** Runs a command of the {@code hadoop} script. */
    ProgramResult hadoop(String command, List<String> arguments);

    /** The same, with jobs sent to one of the {@link #jobMasters}. */
    ProgramResult hadoopOn(String jobMaster, String command, List<String> arguments);
}
