import grading.Fault;
import grading.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.Assert;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.model.TestTimedOutException;

/**
 * Runs the exercise's driver on each case, and compares what it prints with the case's answer.
 *
 * <p>The class path holds NAME.in and NAME.out, their names in cases.txt, and the driver's in driver.txt.
 */
@RunWith(Parameterized.class)
public class CaseTest {
    private static final int SECONDS = 10;
    private static final int LONGEST_OUTPUT = 1 << 22;
    private static final int LONGEST_INPUT_SHOWN = 500;

    /** Java cannot stop a case that ran out of time, and it would disturb the later ones. */
    private static FutureTask<Void> latest;

    private final String name;

    public CaseTest(String name) {
        this.name = name;
    }

    @Parameterized.Parameters(name = "{0}")
    public static List<String> names() throws IOException {
        return resource("cases.txt").lines().toList();
    }

    @Test
    public void test() throws Throwable {
        Assert.assertTrue("not run, because an earlier test has not ended", latest == null || latest.isDone());
        String input = resource(name + ".in");
        latest = new FutureTask<>(() -> judge(input));
        Thread thread = new Thread(latest);
        thread.setDaemon(true);
        thread.start();
        try {
            latest.get(SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException late) {
            throw new TooSlow();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Fault fault && input.length() <= LONGEST_INPUT_SHOWN) {
                throw new AssertionError(fault.getMessage() + "\n\nInput:\n" + input, fault.getCause());
            }
            throw failed.getCause();
        }
    }

    private Void judge(String input) throws IOException, ReflectiveOperationException {
        String driver = resource("driver.txt").strip();
        List<String> expected = lines(resource(name + ".out"));
        List<String> found = lines(run(driver, input));
        if (driver.equals("TakuzuDriver")) {
            compareTranscripts(expected, found);
        } else {
            compareScores(expected.get(0), found.get(0));
        }
        return null;
    }

    /** The driver found the answer legal and counted its score, so every optimum passes. */
    private static void compareScores(String best, String score) {
        if (!score.equals(best)) {
            throw Fault.wrong("suboptimal: the answer is legal and scores %s, but the best scores %s", score, best);
        }
    }

    private static void compareTranscripts(List<String> expected, List<String> found) {
        for (int i = 0; i < Math.max(expected.size(), found.size()); i++) {
            if (!quote(expected, i).equals(quote(found, i))) {
                long move = expected.stream().limit(i + 1).filter(line -> line.startsWith("Kies een vakje")).count();
                throw Fault.wrong("line %d of what main prints, %s: expected %s, found %s",
                        i + 1, move == 0 ? "before the first move" : "at move " + move,
                        quote(expected, i), quote(found, i));
            }
        }
    }

    private static String quote(List<String> lines, int index) {
        return index < lines.size() ? String.format("\"%.100s\"", lines.get(index)) : "the end of the output";
    }

    private static List<String> lines(String text) {
        return text.stripTrailing().lines().map(String::stripTrailing).toList();
    }

    private static String run(String driver, String input) throws ReflectiveOperationException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Launcher.run(driver, input.getBytes(StandardCharsets.UTF_8), new OutputStream() {
            @Override
            public void write(int next) {
                if (output.size() == LONGEST_OUTPUT) {
                    throw Fault.wrong("main prints without end");
                }
                output.write(next);
            }
        });
        return output.toString(StandardCharsets.UTF_8);
    }

    private static String resource(String file) throws IOException {
        try (InputStream in = CaseTest.class.getResourceAsStream(file)) {
            Assert.assertNotNull(file + " is not on the class path; add evaluation/properties", in);
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Dodona knows a timeout by this superclass, and shows what toString returns. */
    private static final class TooSlow extends TestTimedOutException {
        private static final long serialVersionUID = 1;

        TooSlow() {
            super(SECONDS, TimeUnit.SECONDS);
        }

        @Override
        public String toString() {
            return "no answer after " + SECONDS + " s: a loop never ends, or the search tries every possibility";
        }
    }
}
