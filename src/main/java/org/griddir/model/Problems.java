package org.griddir.model;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers findings, so that one run reports them all and none twice. */
public final class Problems {
    private final Set<Problem> found = new LinkedHashSet<>();

    public void add(Problem problem) {
        found.add(problem);
    }

    public void error(String rule, Place place, String message) {
        add(Problem.error(rule, place, message));
    }

    public void warning(String rule, Place place, String message) {
        add(Problem.warning(rule, place, message));
    }

    public int size() {
        return found.size();
    }

    /** The findings in the order of their places. */
    public List<Problem> list() {
        return found.stream().sorted(Comparator.comparing(Problem::place)).toList();
    }

    public void throwIfErrors() {
        List<Problem> errors = list().stream().filter(Problem::isError).toList();
        if (!errors.isEmpty()) {
            throw Failure.of(errors);
        }
    }
}
