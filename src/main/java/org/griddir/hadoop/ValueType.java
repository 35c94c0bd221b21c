package org.griddir.hadoop;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.HadoopVersion;

/** The ways in which Hadoop's {@code Configuration} turns text into something else. */
public enum ValueType {
    BOOLEAN("true or false"),
    INT("a whole number up to 2147483647, with no unit"),
    LONG("a whole number, with no unit"),
    FLOAT("a number"),
    BYTES("a number of bytes, or a whole number and one of k, m, g, t, p"),
    TIME("a whole number, alone or with one of ms, s, m, h, d");

    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,19}");
    private static final Pattern HEX = Pattern.compile("(-?)0[xX](\\p{XDigit}{1,16})");
    private static final Pattern SIZE = Pattern.compile("(?i)([+-]?\\d{1,19})([kmgtpe]?)");
    private static final Pattern DURATION = Pattern.compile("(?i)[+-]?\\d{1,18}(ns|us|ms|s|m|h|d)?");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?[fFdD]?");

    private final String form;

    ValueType(String form) {
        this.form = form;
    }

    /** What a value must look like, in words. */
    public String form() {
        return form;
    }

    /** Whether Hadoop falls back on the default without a word, as opposed to throwing, when it cannot read a value. */
    public boolean failsSilently(HadoopVersion version) {
        return this == BOOLEAN || version == HadoopVersion.ONE;
    }

    public boolean accepts(String text, HadoopVersion version) {
        return switch (this) {
            case BOOLEAN -> truth(text, version).isPresent();
            case INT ->
                whole(text, version)
                        .filter(number -> number == number.intValue())
                        .isPresent();
            case LONG -> whole(text, version).isPresent();
            case FLOAT -> decimal(text).isPresent();
            case BYTES -> bytes(text).isPresent();
            case TIME -> DURATION.matcher(text.trim()).matches();
        };
    }

    public static Optional<Boolean> truth(String text, HadoopVersion version) {
        String read = version == HadoopVersion.ONE ? text : text.trim().toLowerCase(Locale.ROOT);
        return read.equals("true") || read.equals("false") ? Optional.of(read.equals("true")) : Optional.empty();
    }

    public static Optional<Long> whole(String text, HadoopVersion version) {
        String read = version == HadoopVersion.ONE ? text : text.trim();
        Matcher hex = HEX.matcher(read);
        if (hex.matches()) {
            return fitting(new BigInteger(hex.group(1) + hex.group(2), 16));
        }
        return WHOLE.matcher(read).matches() ? fitting(new BigInteger(read)) : Optional.empty();
    }

    public static Optional<Double> decimal(String text) {
        return DECIMAL.matcher(text.trim()).matches() ? Optional.of(Double.valueOf(text)) : Optional.empty();
    }

    public static Optional<Long> bytes(String text) {
        Matcher size = SIZE.matcher(text.trim());
        if (!size.matches()) {
            return Optional.empty();
        }
        int power = size.group(2).isEmpty() ? 0 : "kmgtpe".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
        return fitting(new BigInteger(size.group(1)).shiftLeft(10 * power));
    }

    private static Optional<Long> fitting(BigInteger number) {
        return number.bitLength() < Long.SIZE ? Optional.of(number.longValue()) : Optional.empty();
    }
}
