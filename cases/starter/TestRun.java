package grading;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Runs the tests of a SimpleTest and reports on them. {@link Trial} judges them, as it does when work is graded. */
public final class TestRun {
    /** Output that goes to an IDE or a file is written in UTF-8, since the code page Cp1252 lacks takuzu's frame. */
    private final PrintStream out = System.console() != null
            ? System.out
            : new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
    private final Class<? extends Driver> driver;
    private final Class<?> tested;
    private final int seconds;
    private int passed;
    private int failed;

    /** Naming the tested class here also makes javac compile it again whenever it compiles SimpleTest. */
    public TestRun(Class<?> tested, Class<? extends Driver> driver, int seconds) {
        this.tested = tested;
        this.driver = driver;
        this.seconds = seconds;
    }

    /**
     * A test passes if all these checks of the driver do. Only the first check that fails is shown.
     *
     * @param best the score of a best answer, or nothing if the exercise has no scores
     */
    public void test(String name, String input, String best, String... checks) {
        for (String check : checks) {
            Outcome outcome = Trial.run(driver.getName(), check, input, best, seconds);
            if (!outcome.passed()) {
                // A second call has an input of its own, with another best score.
                boolean isBestKnown = !best.isEmpty() && outcome.input().equals(input);
                fail(name, outcome.explanation() + (isBestKnown ? "  Expected: an answer that scores " + best : ""));
                if (outcome.verdict().equals("timeout")) {
                    out.println("The other tests are not run, because Java cannot stop code that is still running.");
                    finish();
                }
                return;
            }
        }
        passed++;
        out.println("ok      " + name);
    }

    /** Reports a test that is itself written wrongly. */
    public void refuse(String name, String rule) {
        fail(name, "The mistake is in this test, and not in " + tested.getSimpleName() + ": " + rule);
    }

    /** Ends the program, with the exit code 0 only if every test passed. */
    public void finish() {
        out.println();
        out.println(passed + " passed, " + failed + " failed.");
        System.exit(failed == 0 ? 0 : 1);
    }

    private void fail(String name, String explanation) {
        failed++;
        out.println("FAILED  " + name);
        explanation.lines().forEach(line -> out.println("        " + line));
    }
}
