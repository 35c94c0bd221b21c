package org.griddir.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.hadoop.Secrets;
import org.griddir.model.Bytes;

/** The lines by which two versions of a file differ, where they are safe and short enough to show. */
final class FileDiff {
    private static final int LONGEST_FILE = 2000;
    private static final int MOST_SHOWN = 12;
    private static final Pattern WORD = Pattern.compile("[\\w.-]{1,200}");

    private FileDiff() {}

    static List<String> lines(String name, Bytes before, Bytes after) {
        if (!isShowable(name, before.text()) || !isShowable(name, after.text())) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        before.text().lines().toList(), after.text().lines().toList())
                .getDeltas()) {
            delta.getSource().getLines().forEach(line -> lines.add("- " + line));
            delta.getTarget().getLines().forEach(line -> lines.add("+ " + line));
        }
        return lines.size() <= MOST_SHOWN
                ? lines
                : Stream.concat(
                                lines.stream().limit(MOST_SHOWN),
                                Stream.of("and " + (lines.size() - MOST_SHOWN) + " more lines"))
                        .toList();
    }

    // In XML a secret stands on another line than its key, so one such key hides the whole file.
    private static boolean isShowable(String name, String text) {
        return text.lines().count() <= LONGEST_FILE
                && text.indexOf('\0') < 0
                && !Secrets.isSecretFile(name)
                && Secrets.shownText(text).equals(text)
                && WORD.matcher(text)
                        .results()
                        .map(MatchResult::group)
                        .distinct()
                        .noneMatch(word -> Secrets.isSecretKey(word) || Secrets.inVariable(word, "x"));
    }
}
