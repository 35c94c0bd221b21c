package org.griddir.secret;

import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds secrets in XML. A parser will not do: they also stand in comments, in fragments and in malformed files. */
final class SecretElements {
    private static final Pattern TAG = Pattern.compile("<(/?)(?:\\w++:)?+([\\w.-]++)([^<>]*+)>");
    private static final Pattern NAME_ATTRIBUTE = Pattern.compile("\\s(?:name|key)\\s*+=\\s*+[\"']([^\"']*+)");
    private static final Pattern VALUE_ATTRIBUTE = Pattern.compile("\\svalue\\s*+=\\s*+[\"']([^\"']*+)");

    /** An element's content: where it stands, and its text without comments. */
    private record ElementText(int start, int end, String text) {}

    private static final ElementText NOTHING = new ElementText(0, 0, "");

    private final String xml;
    private final BitSet secret;

    /** A name and a value belong together, in either order, until their parent ends. */
    private Suspicion ofName = Suspicion.NONE;

    private boolean hasName;
    private ElementText unnamed = NOTHING;

    private SecretElements(String xml, BitSet secret) {
        this.xml = xml;
        this.secret = secret;
    }

    static void mark(String text, BitSet secret) {
        if (text.indexOf('<') >= 0) {
            new SecretElements(text, secret).scan();
        }
    }

    private void scan() {
        Matcher tag = TAG.matcher(xml);
        String opened = "";
        int index = 0;
        while (tag.find(index)) {
            index = tag.end();
            if (tag.group(1).isEmpty()) {
                opened = tag.group(2);
                index = readElement(tag);
            } else if (!tag.group(2).equals(opened) && !tag.group(2).equals("description")) {
                ofName = Suspicion.NONE;
                hasName = false;
                unnamed = NOTHING;
            }
        }
    }

    /** Returns where to go on. */
    private int readElement(Matcher tag) {
        Suspicion ofElement = SecretNames.of(tag.group(2));
        Matcher name = NAME_ATTRIBUTE.matcher(xml).region(tag.start(3), tag.end(3));
        if (name.find()) {
            ofElement = SecretNames.of(name.group(1));
            ofName = ofElement;
            hasName = true;
        }
        Matcher value = VALUE_ATTRIBUTE.matcher(xml).region(tag.start(3), tag.end(3));
        if (value.find()) {
            judge(ofElement, new ElementText(value.start(1), value.end(1), value.group(1)));
        }
        String element = tag.group(2).toLowerCase(Locale.ROOT);
        boolean isName = element.equals("name") || element.equals("key") || element.equals("param-name");
        boolean isValue = element.endsWith("value");
        if (tag.group(3).endsWith("/") || !(isName || isValue || ofElement != Suspicion.NONE)) {
            return tag.end();
        }
        ElementText content = contentAt(tag.end());
        if (isName) {
            ofName = SecretNames.of(content.text().strip());
            hasName = true;
            judge(ofName, unnamed);
            unnamed = NOTHING;
        } else if (isValue) {
            judge(ofName, content);
            unnamed = hasName ? NOTHING : content;
        }
        // In prose, <password> is a placeholder and has no end tag.
        Matcher end = TAG.matcher(xml).region(content.end(), xml.length());
        if (end.lookingAt() && !end.group(1).isEmpty() && end.group(2).equals(tag.group(2))) {
            judge(ofElement, content);
        }
        return content.end();
    }

    private ElementText contentAt(int start) {
        StringBuilder text = new StringBuilder();
        int index = start;
        while (index < xml.length()) {
            if (xml.startsWith("<!--", index)) {
                index = Math.min(xml.length(), find("-->", index) + "-->".length());
            } else if (xml.startsWith("<![CDATA[", index)) {
                int end = find("]]>", index);
                text.append(xml, index + "<![CDATA[".length(), end);
                index = Math.min(xml.length(), end + "]]>".length());
            } else if (xml.charAt(index) == '<') {
                break;
            } else {
                text.append(xml.charAt(index++));
            }
        }
        return new ElementText(start, index, text.toString());
    }

    private int find(String end, int from) {
        int index = xml.indexOf(end, from);
        return index < 0 ? xml.length() : index;
    }

    private void judge(Suspicion suspicion, ElementText content) {
        if (suspicion.isConfirmedBy(content.text())) {
            secret.set(content.start(), content.end());
        }
    }
}
