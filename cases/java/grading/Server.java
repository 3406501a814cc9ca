package grading;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Scanner;

/**
 * Lets grade.sh use one JVM for many jobs, since starting one costs more than most jobs do.
 *
 * <p>A request is a line on stdin that holds a path. The reply is a line on a pipe of its own, which
 * leaves stdout to the student: {@code clean} or {@code dirty}, a verdict, and a message. A JVM is
 * dirty, and must be replaced, if the job left a thread running. The first reply says that it is ready.
 */
public final class Server {
    /** Throws a {@link Fault} if the student is to blame. */
    public interface Job {
        void run(Path path) throws IOException, ReflectiveOperationException;
    }

    private Server() {}

    public static void serve(String replyPipe, Job job) throws IOException, ReflectiveOperationException {
        Scanner requests = new Scanner(System.in, StandardCharsets.UTF_8);
        System.setOut(new PrintStream(System.out, true, StandardCharsets.UTF_8));
        int threads = Thread.activeCount();
        try (PrintStream replies = new PrintStream(new FileOutputStream(replyPipe), true, StandardCharsets.UTF_8)) {
            replies.println("clean ok ready");
            while (requests.hasNextLine()) {
                String outcome = "ok ";
                try {
                    job.run(Path.of(requests.nextLine()));
                } catch (Fault fault) {
                    outcome = fault.verdict() + " " + fault.getMessage().replace('\n', ' ');
                }
                System.out.flush();
                replies.println((Thread.activeCount() > threads ? "dirty " : "clean ") + outcome);
            }
        }
    }
}
