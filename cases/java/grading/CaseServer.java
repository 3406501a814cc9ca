package grading;

import java.io.IOException;
import java.nio.file.Files;

/** {@code CaseServer REPLY_PIPE DRIVER} runs the driver on each input file that it is sent. */
public final class CaseServer {
    private CaseServer() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Server.serve(args[0], input -> Launcher.run(args[1], Files.readAllBytes(input), System.out));
    }
}
