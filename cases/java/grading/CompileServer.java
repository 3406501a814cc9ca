package grading;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * {@code CompileServer REPLY_PIPE DRIVER CLASS} compiles each folder that it is sent, in place. The
 * folder holds the driver too, which compiles only if the student's CLASS has the right signatures.
 */
public final class CompileServer {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    private CompileServer() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Server.serve(args[0], folder -> compile(folder, args[1] + ".java", args[2] + ".java"));
    }

    /**
     * Takes at first only the files that the class uses, so that a stray file does no harm. But javac
     * finds a helper class only in a file of the same name, so a missing name calls for all files.
     */
    private static void compile(Path folder, String driver, String submission) throws IOException {
        var error = firstError(folder, List.of(folder.resolve(submission), folder.resolve(driver)));
        if (error.isPresent() && error.get().getCode().startsWith("compiler.err.cant.resolve")) {
            try (Stream<Path> files = Files.list(folder)) {
                error = firstError(folder, files.filter(file -> file.toString().endsWith(".java")).sorted().toList());
            }
        }
        if (error.isPresent()) {
            String file = Path.of(error.get().getSource().getName()).getFileName().toString();
            String place = file.equals(driver)
                    ? submission + " does not have the exercise's signatures"
                    : file + ":" + error.get().getLineNumber();
            throw Fault.compile(place + ": " + error.get().getMessage(Locale.ROOT));
        }
    }

    private static Optional<Diagnostic<? extends JavaFileObject>> firstError(Path folder, List<Path> sources)
            throws IOException {
        // Inline concatenation spares each case the cost of linking every string expression anew.
        List<String> options = List.of(
                "-proc:none", "-XDstringConcat=inline", "-sourcepath", folder.toString(), "-d", folder.toString());
        DiagnosticCollector<JavaFileObject> log = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = JAVAC.getStandardFileManager(log, Locale.ROOT, StandardCharsets.UTF_8)) {
            JAVAC.getTask(null, files, log, options, null, files.getJavaFileObjectsFromPaths(sources)).call();
        }
        return log.getDiagnostics().stream().filter(entry -> entry.getKind() == Diagnostic.Kind.ERROR).findFirst();
    }
}
