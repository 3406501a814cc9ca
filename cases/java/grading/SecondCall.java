package grading;

/**
 * Catches a field that keeps its value from one call of a method to the next. A wrong answer in a later call
 * counts only if the same input goes right as a first call. So the student's other mistakes stay out of this check.
 */
public final class SecondCall {
    private final Driver driver;
    private final String method;
    private final String firstCallCheck;
    private String inputs;
    private int calls = 1;

    /** {@code firstCallCheck} is the driver's check that asks of a first call what is asked here of a later one. */
    public SecondCall(Driver driver, String method, String firstCallCheck, String firstInput) {
        this.driver = driver;
        this.method = method;
        this.firstCallCheck = firstCallCheck;
        inputs = "call 1:\n" + firstInput.strip();
    }

    /** {@code call} gives {@code input} to the same object, and throws a Fault unless it scores {@code best}. */
    public void judge(String input, long best, Runnable call) throws InterruptedException {
        calls++;
        inputs += "\ncall " + calls + ":\n" + input.strip();
        try {
            call.run();
        } catch (Fault fault) {
            if (driver.passesAfresh(firstCallCheck, input, String.valueOf(best))) {
                throw fault.on(inputs).within("A second call on the same object goes wrong, so reset every field at"
                        + " the start of " + method + ", static ones too. In call " + calls + ", ");
            }
        }
    }
}
