package grading;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A trial is one check of a student on one case. The kit, Dodona and SimpleTest all judge through this class. */
public final class Trial {
    /** As on Dodona. */
    private static final long STACK_BYTES = 32 << 20;

    private Trial() {}

    /**
     * Runs {@link Driver#judge} of the driver with this class name.
     *
     * <p>Java cannot stop a thread. So after a {@code timeout} the student's code still runs, and the
     * caller should run no more trials. System.out then stays muted: keep a copy of it beforehand.
     */
    public static Outcome run(String driver, String check, String input, String best, int seconds) {
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        Keyboard.type(input.getBytes(StandardCharsets.UTF_8));
        Screen.install();
        Exit.forget();

        FutureTask<Outcome> task = new FutureTask<>(() -> judge(driver, check, input, best));
        Thread thread = new Thread(null, task, "trial", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        Outcome outcome = await(task, thread, seconds);

        if (task.isDone()) {
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
        }
        String shown = outcome.input().isEmpty() ? input : outcome.input();
        return new Outcome(outcome.verdict(), outcome.message(), shown, outcome.answer(), outcome.expected());
    }

    private static Outcome judge(String driver, String check, String input, String best)
            throws InterruptedException, IOException {
        try {
            Launcher.newDriver(driver).judge(check, input, best);
            return Outcome.of("ok", "");
        } catch (Fault fault) {
            return fault.outcome();
        } catch (OutOfMemoryError full) {
            // The student's static fields can hold so much that the driver is the first to run out.
            return Fault.crash("Your code", full).outcome();
        } finally {
            Screen.closeDescriptor();
        }
    }

    private static Outcome await(FutureTask<Outcome> task, Thread thread, int seconds) {
        try {
            Outcome outcome = task.get(seconds, TimeUnit.SECONDS);
            thread.join();
            return outcome;
        } catch (TimeoutException late) {
            return Outcome.of("timeout",
                    "There is no answer after " + seconds + " s: a loop never ends, or the algorithm is too slow.");
        } catch (ExecutionException failed) {
            return Outcome.of("unclear", "the driver failed: " + failed.getCause());
        } catch (InterruptedException interrupted) {
            return Outcome.of("unclear", "the trial was interrupted");
        }
    }
}
