package serving;

import grading.Fault;
import grading.Outcome;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;

/**
 * Lets grade.sh use one JVM for many jobs, since starting one costs more than most jobs do.
 *
 * <p>A request is a line on stdin, and its reply is a line on a pipe of its own. Both hold fields in
 * Base64, between tabs. A reply has {@code clean} or {@code dirty}, and then the fields of an
 * {@link Outcome}. A JVM is dirty, and must be replaced, if the job left a thread running. The first
 * reply says that the JVM is ready.
 */
public final class Server {
    /** What the server does for each request. */
    public interface Job {
        Outcome run(List<String> request) throws IOException;
    }

    private Server() {}

    public static void serve(String replyPipe, Job job) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        int threads = Thread.activeCount();
        try (OutputStream replies = new FileOutputStream(replyPipe)) {
            replies.write(reply("clean", Outcome.of("ok", "ready")));
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                Outcome outcome;
                try {
                    outcome = job.run(fields(line));
                } catch (Fault fault) {
                    outcome = fault.outcome();
                }
                replies.write(reply(Thread.activeCount() > threads ? "dirty" : "clean", outcome));
            }
        }
    }

    private static List<String> fields(String line) {
        List<String> fields = new ArrayList<>();
        for (String field : line.split("\t", -1)) {
            fields.add(new String(Base64.getDecoder().decode(field), StandardCharsets.UTF_8));
        }
        return fields;
    }

    private static byte[] reply(String state, Outcome outcome) {
        StringJoiner line = new StringJoiner("\t", "", "\n");
        for (String field : List.of(
                state, outcome.verdict(), outcome.message(), outcome.input(), outcome.answer(), outcome.expected())) {
            line.add(Base64.getEncoder().encodeToString(field.getBytes(StandardCharsets.UTF_8)));
        }
        return line.toString().getBytes(StandardCharsets.US_ASCII);
    }
}
