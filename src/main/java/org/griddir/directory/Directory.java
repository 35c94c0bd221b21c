package org.griddir.directory;

import java.util.List;
import java.util.Optional;
import org.griddir.model.Grid;
import org.griddir.model.GridSource;
import org.griddir.model.Membership;
import org.griddir.settings.Settings;

/** The directory that the settings name. It connects when it is first asked. */
public final class Directory implements GridSource {
    public Directory(Settings settings) {}

    @Override
    public Membership forHost(List<String> names, Optional<String> grid) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Grid forClient(String grid) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Grid whole(String grid) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<String> gridNames() {
        throw new UnsupportedOperationException();
    }
}
