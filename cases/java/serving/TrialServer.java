package serving;

import grading.Trial;
import java.io.IOException;

/** {@code TrialServer REPLY_PIPE} runs a trial for each request, which holds the arguments of {@link Trial#run}. */
public final class TrialServer {
    private TrialServer() {}

    public static void main(String[] args) throws IOException {
        Server.serve(args[0], request -> Trial.run(
                request.get(0), request.get(1), request.get(2), request.get(3), Integer.parseInt(request.get(4))));
    }
}
