package org.griddir.ldif;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Place;
import org.griddir.model.Problems;

/** Joins folded lines, drops comments and parts the text into records (RFC 2849). */
final class LdifLines {
    /** No program folds a line this short. */
    private static final int SHORTEST_FOLD = 60;

    private static final Pattern STARTS_LIKE_A_LINE = Pattern.compile(" +(?:([A-Za-z][\\w.-]*):[:<]? |(#) )");

    record Line(String text, Place place) {}

    private final String source;
    private final Problems problems;
    private final Consumer<List<Line>> records;
    private final List<Line> record = new ArrayList<>();
    private final StringBuilder open = new StringBuilder();
    private int openedAt;

    private LdifLines(String source, Problems problems, Consumer<List<Line>> records) {
        this.source = source;
        this.problems = problems;
        this.records = records;
    }

    static void forEachRecord(String source, String text, Problems problems, Consumer<List<Line>> records) {
        LdifLines lines = new LdifLines(source, problems, records);
        Iterator<String> physical = text.lines().iterator();
        String previous = "";
        for (int number = 1; physical.hasNext(); number++) {
            String line = physical.next();
            // Files that were joined with cat have a BOM in the middle.
            line = line.startsWith("\uFEFF") ? line.substring(1) : line;
            lines.take(line, number, previous.length() >= SHORTEST_FOLD);
            previous = line;
        }
        lines.endRecord();
    }

    private void take(String line, int number, boolean afterLongLine) {
        boolean foldedBlanks = afterLongLine && line.length() >= SHORTEST_FOLD;
        if (line.isBlank() && !foldedBlanks) {
            endRecord();
        } else if (line.startsWith(" ") && !open.isEmpty() && (afterLongLine || !startsLikeALine(line))) {
            open.append(line, 1, line.length());
        } else {
            endLine();
            String unindented = line.stripLeading();
            if (unindented.length() < line.length() && !unindented.isEmpty()) {
                problems.error(
                        "syntax",
                        new Place(source, number),
                        "this line is indented, and in LDIF a leading blank"
                                + " joins a line to the one above. Remove the indentation");
            }
            open.append(unindented);
            openedAt = number;
        }
    }

    private boolean startsLikeALine(String line) {
        Matcher start = STARTS_LIKE_A_LINE.matcher(line);
        if (!start.lookingAt()) {
            return false;
        }
        String name = start.group(1);
        return name == null
                ? open.charAt(0) != '#'
                : name.contains(".")
                        || name.equals("dn")
                        || AttributeType.named(name).isPresent();
    }

    private void endLine() {
        if (!open.isEmpty() && open.charAt(0) != '#') {
            record.add(new Line(open.toString(), new Place(source, openedAt)));
        }
        open.setLength(0);
    }

    private void endRecord() {
        endLine();
        if (!record.isEmpty()) {
            records.accept(List.copyOf(record));
            record.clear();
        }
    }
}
