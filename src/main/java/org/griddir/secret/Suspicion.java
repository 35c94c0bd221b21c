package org.griddir.secret;

/** How strongly a name suggests that its value is a secret, weakest first. */
enum Suspicion {
    NONE,
    /** As for {@code site.key}: only a long, generated value is one. */
    IF_RANDOM,
    /** As for {@code secret.prod}: only a value that looks like a password is one. */
    IF_PASSWORD_LIKE,
    /** As for {@code site.token}: any value but a number, a class, an address or the like. */
    UNLESS_ORDINARY,
    /** As for {@code db.password}: any value but a reference, a placeholder, a path or a switch. */
    CERTAIN;

    /** A value is judged by this many characters, which keeps the time linear. */
    static final int JUDGED_LENGTH = 256;

    boolean isConfirmedBy(String text) {
        if (this == NONE) {
            return false;
        }
        String value = text.strip();
        value = SecretValues.withoutReferences(value.substring(0, Math.min(value.length(), JUDGED_LENGTH)));
        if (SecretValues.isHarmless(value)) {
            return false;
        }
        return switch (this) {
            case NONE -> false;
            case IF_RANDOM -> !SecretValues.isOrdinary(value) && SecretValues.isRandom(value);
            case IF_PASSWORD_LIKE -> !SecretValues.isOrdinary(value) && SecretValues.isPasswordLike(value);
            case UNLESS_ORDINARY -> !SecretValues.isOrdinary(value);
            case CERTAIN -> true;
        };
    }

    Suspicion atMost(Suspicion limit) {
        return compareTo(limit) > 0 ? limit : this;
    }
}
