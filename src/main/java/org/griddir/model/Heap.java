package org.griddir.model;

/** Java's heap. Work that would not fit is refused beforehand, since a heap that is nearly full makes a run hang. */
public final class Heap {
    private Heap() {}

    /** A {@link Failure} unless the heap is as large as the estimate. The subject reads like {@code this input}. */
    public static void require(long bytes, String subject) {
        if (bytes > Runtime.getRuntime().maxMemory()) {
            throw tooSmallFor(subject, bytes);
        }
    }

    public static Failure exhausted() {
        return tooSmallFor("this command", Runtime.getRuntime().maxMemory());
    }

    private static Failure tooSmallFor(String subject, long bytes) {
        long gigabytes = 2 * bytes / (1024 * Sizes.MEGABYTE) + 1;
        return Failure.wrong(subject + " goes past the limit of Java's heap, which holds "
                + Runtime.getRuntime().maxMemory() / Sizes.MEGABYTE
                + " MB. Give it more, as with GRIDDIR_JAVA_OPTS=-Xmx"
                + Math.max(2, gigabytes) + "g");
    }
}
