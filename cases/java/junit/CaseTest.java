import grading.Outcome;
import grading.Trial;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.Assert;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.model.TestTimedOutException;

/**
 * Runs each trial that the rubric gives points for.
 *
 * <p>The class path holds each case as NAME.in and NAME.out, and trials.txt. A line of that file has
 * the criterion, the case, the check and the driver, between tabs.
 */
@RunWith(Parameterized.class)
public class CaseTest {
    private static final int SECONDS = 10;

    /** Java cannot stop a trial that ran out of time, and it would disturb the later ones. */
    private static boolean hasTimedOut;

    private final String name;
    private final String check;
    private final String driver;

    public CaseTest(String criterion, String name, String check, String driver) {
        this.name = name;
        this.check = check;
        this.driver = driver;
    }

    @Parameterized.Parameters(name = "{0}: {1}")
    public static List<String[]> trials() throws IOException {
        return resource("trials.txt").lines().map(line -> line.split("\t")).toList();
    }

    @Test
    public void test() throws IOException, TestTimedOutException {
        Assert.assertFalse("not run, because an earlier test has not ended", hasTimedOut);
        String best = resource(name + ".out").lines().findFirst().orElse("");
        Outcome outcome = Trial.run(driver, check, resource(name + ".in"), best, SECONDS);
        if (outcome.verdict().equals("timeout")) {
            hasTimedOut = true;
            throw new TooSlow(outcome.message());
        }
        Assert.assertTrue(outcome.explanation(), outcome.passed());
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

        private final String sentence;

        TooSlow(String sentence) {
            super(SECONDS, TimeUnit.SECONDS);
            this.sentence = sentence;
        }

        @Override
        public String toString() {
            return sentence;
        }
    }
}
