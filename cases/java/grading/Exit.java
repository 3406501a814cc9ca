package grading;

/** Takes the place of {@code System.exit} in a student's code, which must end their program and not ours. */
public final class Exit extends Error {
    private static final long serialVersionUID = 1;

    private static volatile Exit called;

    private final int status;

    private Exit(int status) {
        super("System.exit(" + status + ")");
        this.status = status;
    }

    public static void exit(int status) {
        Screen.freeze();
        if (called == null) {
            called = new Exit(status);
        }
        throw called;
    }

    /** The first call in this trial, on any thread, or null. */
    public static Exit called() {
        return called;
    }

    static void forget() {
        called = null;
    }

    public int status() {
        return status;
    }
}
