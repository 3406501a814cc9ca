package grading;

import java.util.Locale;

/** Ends a check with an {@link Outcome} other than {@code ok}. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Outcome outcome;

    public Fault(Outcome outcome) {
        super(outcome.message(), null, false, false);
        this.outcome = outcome;
    }

    public static Fault wrong(String format, Object... values) {
        return new Fault(Outcome.of("wrong", String.format(Locale.ROOT, format, values)));
    }

    /** The student may not be to blame, so the teacher must look. */
    public static Fault unclear(String message) {
        return new Fault(Outcome.of("unclear", message));
    }

    /** Names the call, the exception, and the line of the student's code that it came from. */
    public static Fault crash(String call, Throwable thrown) {
        Throwable cause = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
                ? thrown.getCause()
                : thrown;
        if (cause instanceof Exit) {
            String message = call + " ended the program with " + cause.getMessage() + place(cause);
            return new Fault(Outcome.of("crash", message));
        }
        String detail = cause instanceof StackOverflowError ? "does the recursion end?" : cause.getMessage();
        String message = call + " threw " + cause.getClass().getSimpleName() + place(cause)
                + (detail == null ? "" : ": " + detail);
        boolean isMachineFull = cause instanceof OutOfMemoryError && message.contains("native thread");
        return new Fault(Outcome.of(isMachineFull ? "unclear" : "crash", message));
    }

    /** The innermost line of the student's code in the stack trace. The frames beyond {@link Student} are ours. */
    private static String place(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (Student.class.getName().equals(frame.getClassName())) {
                break;
            }
            if (Launcher.NAME.equals(frame.getClassLoaderName())) {
                return " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }

    public Outcome outcome() {
        return outcome;
    }

    /** The same fault, with words such as "After move 3, " in front. */
    public Fault within(String circumstances) {
        String message = Character.toLowerCase(getMessage().charAt(0)) + getMessage().substring(1);
        return new Fault(new Outcome(
                outcome.verdict(), circumstances + message, outcome.input(), outcome.answer(), outcome.expected()));
    }

    /** The same fault, with the student's answer and the right one. */
    public Fault showing(String answer, String expected) {
        return new Fault(new Outcome(outcome.verdict(), getMessage(), outcome.input(), answer, expected));
    }

    /** The same fault, for an input that is more than the case, or is easier to read in another form. */
    public Fault on(String input) {
        return new Fault(new Outcome(outcome.verdict(), getMessage(), input, outcome.answer(), outcome.expected()));
    }
}
