package org.griddir.spi.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.griddir.model.Failure;
import org.griddir.os.ProcFiles;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;

/** What griddir remembers of this host's daemons between runs. It is changed only under the host's lock. */
public record StateFolder(Path folder) {
    public static StateFolder in(Path stateDir) {
        return new StateFolder(stateDir.resolve("daemons"));
    }

    public StateFile file(String name) {
        return new StateFile(folder.resolve(name));
    }

    /** Exists while a format is under way, or after one was killed. Its keys are the dirs that were empty before. */
    public StateFile formatRecord() {
        return file("formatting");
    }

    /** The description follows "Could not" in a message. */
    public PendingTask task(String name, String description) {
        return new PendingTask(folder.resolve("owed-" + name), description);
    }

    public void create() {
        if (Files.isDirectory(folder)) {
            return;
        }
        ProgramResult made = UnixUser.self().run("mkdir", "-p", "-m", "700", "--", folder.toString());
        if (!made.succeeded()) {
            throw Failure.wrong("cannot create the state dir. Name another in state-dir." + made.ending());
        }
    }

    /** Another user's daemons cannot be seen, and would be reported as stopped. */
    public void refuseAnotherUsers() {
        String self = ProcFiles.ownStatus().uid();
        String owner;
        try {
            owner = String.valueOf(Files.getAttribute(folder, "unix:uid"));
        } catch (IOException missing) {
            return;
        }
        if (!self.equals("0") && !self.equals(owner)) {
            throw Failure.wrong(folder + " belongs to the user with id " + owner + ". Run griddir as that user.");
        }
    }
}
