package grading;

/**
 * Catches what one call of a method leaves behind for the next. A miss in a later call is blamed on
 * that only if the same input goes right as a first call, with all static fields new. So the
 * student's other mistakes stay out of this check.
 */
public final class SecondCall {
    private final Driver driver;
    private final String method;
    private String inputs;
    private int calls = 1;

    public SecondCall(Driver driver, String method, String firstInput) {
        this.driver = driver;
        this.method = method;
        inputs = "call 1:\n" + firstInput.strip();
    }

    /** {@code call} gives {@code input} to the used object, and throws a Fault unless the answer scores {@code best}. */
    public void judge(String input, long best, Runnable call) throws InterruptedException {
        calls++;
        inputs += "\ncall " + calls + ":\n" + input.strip();
        try {
            call.run();
        } catch (Fault fault) {
            if (passesAsFirstCall(input, best)) {
                throw fault.on(inputs).within("A second call on the same object goes wrong, so reset every field at"
                        + " the start of " + method + ", static ones too. In call " + calls + ", ");
            }
        }
    }

    private boolean passesAsFirstCall(String input, long best) throws InterruptedException {
        try {
            Launcher.newDriver(driver.getClass().getName()).judge("best", input, String.valueOf(best));
            return true;
        } catch (Fault wrongAnyway) {
            return false;
        }
    }
}
