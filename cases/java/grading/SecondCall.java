package grading;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.LongSupplier;

/**
 * Catches what one call of a method leaves behind for the next. A miss in the second call is blamed on
 * that only if the same input goes right as a first call, with all static fields new. So the
 * student's other mistakes stay out of this verdict.
 */
public final class SecondCall {
    /** The argument that makes a driver stop after the first call. */
    private static final String ONCE = "--once";

    private SecondCall() {}

    public static boolean isWanted(String[] driverArguments) {
        return driverArguments.length == 0 || !driverArguments[0].equals(ONCE);
    }

    /** {@code call} gives {@code input} to the used object, and returns the score of its legal answer. */
    public static void judge(Class<?> driver, String method, String input, long best, LongSupplier call) {
        String miss;
        try {
            long score = call.getAsLong();
            if (score == best) {
                return;
            }
            miss = "the answer scores " + score + " instead of " + best;
        } catch (Fault fault) {
            miss = fault.getMessage();
        }
        if (firstCall(driver, input).startsWith(best + "\n")) {
            throw Fault.wrong("a second call of %s on the same object goes wrong, so reset its fields in %1$s,"
                    + " static ones too: %s. Its input: %.500s", method, miss, input.strip().replace("\n", " / "));
        }
    }

    private static String firstCall(Class<?> driver, String input) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try {
            Launcher.run(driver.getName(), input.getBytes(StandardCharsets.UTF_8), output, ONCE);
            return output.toString(StandardCharsets.UTF_8);
        } catch (Fault wrongAnyway) {
            return "";
        } catch (ReflectiveOperationException noDriver) {
            throw new IllegalStateException(noDriver);
        }
    }
}
