package org.griddir.model;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;

/** Something that the user can fix, as opposed to a bug. Its message is shown as it is, with no stack trace. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        /** The input or the action is wrong. */
        WRONG(1),
        USAGE(2),
        /** The directory or the grid cannot be read. */
        UNREADABLE(4),
        /** The grid was read and does not list this host. */
        UNLISTED(5);

        private final int exitCode;

        Kind(int exitCode) {
            this.exitCode = exitCode;
        }

        public int exitCode() {
            return exitCode;
        }
    }

    /** Why the directory cannot be read. A client's saved copy stands in only during an outage. */
    public enum Reason {
        /** No server gave a whole and current answer. */
        OUTAGE,
        /** A server, or Kerberos, did not accept the account. */
        REFUSED,
        /** A server answered that there is no such grid. */
        MISSING,
        /** No server was asked, because none can prove who it is. */
        UNVERIFIED
    }

    private final Kind kind;
    private final Reason reason;
    private final transient List<Problem> problems;

    private Failure(Kind kind, String message, List<Problem> problems) {
        this(kind, Reason.OUTAGE, message, problems);
    }

    private Failure(Kind kind, Reason reason, String message, List<Problem> problems) {
        super(message);
        this.kind = kind;
        this.reason = reason;
        this.problems = List.copyOf(problems);
    }

    public static Failure of(List<Problem> problems) {
        return new Failure(Kind.WRONG, problems.stream().map(Problem::toString).collect(joining("\n")), problems);
    }

    public static Failure wrong(String message) {
        return new Failure(Kind.WRONG, message, List.of());
    }

    public static Failure usage(String message) {
        return new Failure(Kind.USAGE, message, List.of());
    }

    public static Failure unreadable(String message) {
        return new Failure(Kind.UNREADABLE, message, List.of());
    }

    public static Failure unreadable(Reason reason, String message) {
        return new Failure(Kind.UNREADABLE, reason, message, List.of());
    }

    public static Failure unlisted(String message) {
        return new Failure(Kind.UNLISTED, message, List.of());
    }

    /** A file operation that failed; the action reads like {@code write /etc/hadoop/conf}. */
    public static Failure cannot(String action, IOException cause) {
        return wrong("cannot " + action + ": " + describe(cause));
    }

    // The JDK gives the commonest causes by the exception's class alone.
    private static String describe(IOException cause) {
        if (cause instanceof NoSuchFileException missing) {
            return missing.getFile() + " does not exist";
        }
        if (cause instanceof AccessDeniedException denied) {
            return "permission denied on " + denied.getFile();
        }
        if (cause instanceof CharacterCodingException) {
            return "it is not UTF-8 text; save it as UTF-8";
        }
        if (cause instanceof FileSystemException other && other.getReason() == null) {
            return cause.toString();
        }
        return String.valueOf(cause.getMessage());
    }

    public Kind kind() {
        return kind;
    }

    /** It has a meaning only for the kind {@link Kind#UNREADABLE}. */
    public Reason reason() {
        return reason;
    }

    /** The findings that make up the message; empty where it is a plain sentence. */
    public List<Problem> problems() {
        return problems;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
