package org.griddir.confdir;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.LongStream;
import org.griddir.model.Access;

/** The user that griddir runs as, who can give files away only if it is root. */
final class CurrentUser {
    private CurrentUser() {}

    static boolean owns(Path path) throws IOException {
        return UnixAttributes.accessOf(path).owner().orElseThrow().uid() == ids().uid();
    }

    static Access.Owner ids() throws IOException {
        return UnixAttributes.accessOf(Path.of("/proc/self/.")).owner().orElseThrow();
    }

    /** The closest to the wanted access that this user can give a file, without letting anybody else in. */
    static Access closestAllowed(Access wanted) throws IOException {
        Access.Owner me = ids();
        if (me.uid() == 0) {
            return wanted;
        }
        int gid = wanted.owner().orElseThrow().gid();
        if (gid == me.gid() || LongStream.of(new UnixSystem().getGroups()).anyMatch(group -> group == gid)) {
            return new Access(wanted.mode(), Optional.of(new Access.Owner(me.uid(), gid)));
        }
        int forOthers = wanted.mode() & 07;
        return new Access((wanted.mode() & 0707) | (forOthers << 3), Optional.of(me));
    }
}
