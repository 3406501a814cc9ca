package grading;

/** What is wrong with a submission, in words for the student. JUnit shows it as a failed assertion. */
public final class Fault extends AssertionError {
    private static final long serialVersionUID = 1;

    private final String verdict;

    private Fault(String verdict, String message, Throwable cause) {
        super(message, cause);
        this.verdict = verdict;
    }

    public static Fault wrong(String format, Object... values) {
        return new Fault("wrong", String.format(format, values), null);
    }

    public static Fault compile(String message) {
        return new Fault("compile", message, null);
    }

    /** It is not clear what to grade, so the teacher must look. */
    public static Fault unclear(String message) {
        return new Fault("unclear", message, null);
    }

    /** Names the call, the exception, and the line of the student's code that it came from. */
    public static Fault crash(String call, Throwable thrown) {
        Throwable cause = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
        String message = call + " threw " + cause.getClass().getSimpleName();
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (Launcher.NAME.equals(frame.getClassLoaderName())) {
                message += " at " + frame.getFileName() + ":" + frame.getLineNumber();
                break;
            }
        }
        String detail = cause instanceof StackOverflowError ? "does the recursion end?" : cause.getMessage();
        return new Fault("crash", detail == null ? message : message + ": " + detail, cause);
    }

    /** The same fault, with the circumstances in front. */
    public Fault within(String context) {
        return new Fault(verdict, context + ": " + getMessage(), getCause());
    }

    String verdict() {
        return verdict;
    }
}
