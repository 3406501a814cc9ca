package grading;

/** Calls the student's class for one exercise, and judges what comes back. */
public interface Driver {
    /**
     * Returns if the student passes one check on one case, and throws a {@link Fault} if not.
     *
     * @param check what is judged, such as {@code legal} or {@code best}; each driver lists its checks
     * @param input the case, in the strict form
     * @param best the best score, if the exercise has one
     */
    void judge(String check, String input, String best) throws InterruptedException;

    /** Whether the student passes a check with a new object, and with all static fields new. */
    default boolean passesAfresh(String check, String input, String best) throws InterruptedException {
        try {
            Launcher.newDriver(getClass().getName()).judge(check, input, best);
            return true;
        } catch (Fault fault) {
            return false;
        }
    }
}
