package org.griddir.ldif;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Bytes;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;

/** A canonical entry as a person would type it. */
final class ShortForm {
    private static final Pattern DOTTED = Pattern.compile("(?s)([A-Za-z][\\w-]*\\.[\\w.*-]+)(?<!\\.xml)=(.*)");
    private static final Pattern MASTER_DN = Pattern.compile("cn=([\\w.-]+),clusterName=.*");

    private final Draft draft;
    private final StringBuilder text = new StringBuilder();

    private ShortForm(Draft draft) {
        this.draft = draft;
    }

    static String of(Draft draft) {
        ShortForm form = new ShortForm(draft);
        form.line("dn", draft.dn().toString());
        draft.values().forEach(form::add);
        return form.text.toString();
    }

    private void add(AttributeType type, List<Bytes> values) {
        List<String> texts = values.stream().map(Bytes::text).toList();
        switch (type) {
            case CN, CLUSTER_NAME -> {}
            case OBJECT_CLASS ->
                line(type.ldapName(), String.join(", ", texts.subList(texts.size() > 1 ? 1 : 0, texts.size())));
            case HOSTNAME -> HostRanges.patterns(HostSet.of(texts)).forEach(hosts -> line(type.ldapName(), hosts));
            case PROPERTY -> texts.forEach(this::addProperty);
            case JOB_TRACKER, RESOURCE_MANAGER ->
                line(type.ldapName(), MASTER_DN.matcher(texts.get(0)).replaceFirst("$1"));
            case RESERVED_MEMORY -> line(type.ldapName(), shortSize(texts.get(0)));
            default ->
                type.typed()
                        .ifPresentOrElse(
                                typed -> line(
                                        type.ldapName(),
                                        typed.form() == Form.SIZE ? shortSize(texts.get(0)) : String.join(", ", texts)),
                                () -> values.forEach(value -> text.append(LdifText.line(type.ldapName(), value))));
        }
    }

    private void addProperty(String property) {
        Matcher dotted = DOTTED.matcher(property);
        if (dotted.matches()
                && isPlain(dotted.group(2))
                && SchemaCheck.typedAttribute(dotted.group(1), dotted.group(2), draft.classes())
                        .isEmpty()) {
            line(dotted.group(1), dotted.group(2));
        } else {
            line(AttributeType.PROPERTY.ldapName(), property);
        }
    }

    /** After {@code key=}, a value that starts with a blank or a colon needs no base64, and an empty one shows. */
    private static boolean isPlain(String value) {
        return !value.isEmpty() && " :<".indexOf(value.charAt(0)) < 0;
    }

    private static String shortSize(String bytes) {
        long size = Long.parseLong(bytes);
        int power = size == 0 ? 0 : Math.min(4, Long.numberOfTrailingZeros(size) / 10);
        return power == 0 ? bytes : (size >> (10 * power)) + "kmgt".substring(power - 1, power);
    }

    private void line(String name, String value) {
        text.append(LdifText.line(name, Bytes.of(value)));
    }
}
