package org.griddir.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.griddir.change.ExportMark;
import org.griddir.check.Checker;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.Grid;
import org.griddir.model.Problems;

/** What the files given to plan or apply hold. */
record GridFiles(List<Grid> grids, List<ExportMark> marks, Problems problems) {
    static GridFiles read(List<Path> files) {
        Problems problems = new Problems();
        List<ExportMark> marks = new ArrayList<>();
        List<Grid> grids = LdifFiles.read(files, problems, text -> marks.addAll(ExportMark.allIn(text)))
                .all();
        return new GridFiles(grids, marks, problems);
    }

    CheckedGrids check() {
        return new CheckedGrids(grids, Checker.check(grids, problems));
    }
}
