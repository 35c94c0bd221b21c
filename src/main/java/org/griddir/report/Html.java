package org.griddir.report;

import java.util.stream.Stream;

/** Builds HTML in which text is always escaped. A tag is written as in CSS: {@code div}, or {@code div.rack}. */
final class Html {
    private final StringBuilder markup = new StringBuilder();

    /** The tag must be griddir's own word. */
    Html within(String tag, Runnable content) {
        return within(tag, "", content);
    }

    Html within(String tag, String tooltip, Runnable content) {
        String[] parts = tag.split("\\.", 2);
        markup.append('<').append(parts[0]);
        if (parts.length > 1) {
            markup.append(" class=\"").append(parts[1].replace('.', ' ')).append('"');
        }
        if (!tooltip.isEmpty()) {
            markup.append(" title=\"").append(escape(tooltip)).append('"');
        }
        markup.append('>');
        content.run();
        markup.append("</").append(parts[0]).append(">\n");
        return this;
    }

    Html element(String tag, String text) {
        return within(tag, () -> text(text));
    }

    Html text(String text) {
        markup.append(escape(text));
        return this;
    }

    Html row(String cellTag, String... cells) {
        return within("tr", () -> Stream.of(cells).forEach(cell -> element(cellTag, cell)));
    }

    static String escape(String text) {
        return Style.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    @Override
    public String toString() {
        return markup.toString();
    }
}
