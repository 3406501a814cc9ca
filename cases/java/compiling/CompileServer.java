package compiling;

import compiling.Javac.Complaint;
import grading.Fault;
import grading.Outcome;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import serving.Server;

/**
 * {@code CompileServer REPLY_PIPE EXERCISE_FOLDER DRIVER CLASS} compiles a student's CLASS as their
 * project has it, into each folder that it is sent. The driver and the given classes are compiled
 * with it, in the student's packages.
 *
 * <p>The folder holds {@code sources/0}, {@code sources/1} and so on, and {@code sources/index} with a
 * line for each: the fields of its {@link Upload}, between tabs. The reply's message is the driver's
 * qualified name. After an error it is the first error, and the reply's answer holds them all.
 */
public record CompileServer(StandIns ours, String driver, String type) {
    public static void main(String[] args) throws IOException {
        Path exercise = Path.of(args[1]);
        StandIns ours = new StandIns(sourcesIn(exercise.resolve("given")), sourcesIn(exercise));
        CompileServer server = new CompileServer(ours, args[2], args[3]);
        Server.serve(args[0], request -> server.compile(Path.of(request.get(0))));
    }

    private static List<Source> sourcesIn(Path folder) throws IOException {
        List<Upload> files = new ArrayList<>();
        try (Stream<Path> paths = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            for (Path path : paths.filter(path -> path.toString().endsWith(".java")).sorted().toList()) {
                String name = path.getFileName().toString();
                files.add(Upload.read(path, name, name, 0));
            }
        }
        return Javac.parse(files);
    }

    private static List<Source> handedIn(Path folder) throws IOException {
        List<Upload> files = new ArrayList<>();
        for (String line : Files.readAllLines(folder.resolve("index"), StandardCharsets.UTF_8)) {
            String[] fields = line.split("\t");
            Path file = folder.resolve(String.valueOf(files.size()));
            files.add(Upload.read(file, fields[0], fields[1], Integer.parseInt(fields[2])));
        }
        return Javac.parse(files);
    }

    private Outcome compile(Path folder) throws IOException {
        Project project = Project.around(type, handedIn(folder.resolve("sources")));
        Build build = build(project, project.typesWithoutStrangers(), folder);
        // Files that were handed in one by one often disagree on their package, since Dodona drops that line.
        // And the JVM loads nothing from a package called java, which an IDE makes of src/main/java.
        if (!build.errors.isEmpty() || build.driver.startsWith("java.")) {
            Project flat = project.withoutPackages();
            Build second = build(flat, flat.types(), folder);
            build = second.errors.isEmpty() ? second : build;
        }
        build.rivals.forEach(Project::requireAgreement);
        requireNoUseOfDrivers(project.attempt());
        build.rivals.values().forEach(rivals -> requireNoUseOfDrivers(rivals.get(0)));
        if (build.errors.isEmpty()) {
            return Outcome.of("ok", build.driver);
        }
        requireNoOtherCause(build.errors);
        requireNoOwnGivenClass(project, folder);
        return blame(build.errors);
    }

    /** {@code rivals} holds, for each of the student's types that was used, the sources that it could come from. */
    private record Build(String driver, List<Complaint> errors, Map<String, List<Source>> rivals) {}

    private Build build(Project project, Map<String, List<Source>> theirs, Path folder) throws IOException {
        Set<String> replaced = ours.typeNames();
        String home = project.attempt().packageName();
        List<String> roots = List.of(Source.qualified(home, type), Source.qualified(home, driver));
        Map<String, Source> standIns = ours.placeIn(project);
        theirs.keySet().removeAll(standIns.keySet());

        Map<String, Source> types = new TreeMap<>(standIns);
        theirs.forEach((name, rivals) -> types.put(name, rivals.get(0).without(replaced)));
        types.put(roots.get(0), project.attempt().without(replaced));
        Javac.Result result = Javac.compile(roots, types, folder);
        theirs.keySet().retainAll(result.used());
        return new Build(roots.get(1), result.errors(), theirs);
    }

    /** Our class would take the place of the student's own one of that name, or would do their work for them. */
    private void requireNoUseOfDrivers(Source source) {
        for (Source driverSource : ours.drivers()) {
            for (String name : driverSource.typeNames()) {
                if (source.bareNames().contains(name)) {
                    throw Fault.unclear(source.file().path() + " uses " + name + ", which is one of the kit's judging"
                            + " classes; if the student wrote a class of that name, rename it");
                }
            }
        }
    }

    /** An error that may come from the file's encoding or from our JDK is no ground for a mark. */
    private static void requireNoOtherCause(List<Complaint> errors) {
        for (Complaint error : errors) {
            Upload file = error.source().file();
            if (file.isMisreadAt(Math.max(error.diagnostic().getPosition(), 0))) {
                throw Fault.unclear("a source does not compile because it is not UTF-8; save it as UTF-8: "
                        + file.path() + ", line " + error.diagnostic().getLineNumber());
            }
            if (NewerJava.explains(error)) {
                throw Fault.unclear("this seems to need a newer Java than JDK " + Runtime.version().feature()
                        + "; grade it with the course's JDK: " + error.summary());
            }
        }
    }

    /** An error is no ground for a mark if the code compiles with the student's own version of the given classes. */
    private void requireNoOwnGivenClass(Project project, Path folder) throws IOException {
        List<String> given = ours.given().stream().flatMap(each -> each.typeNames().stream()).toList();
        List<String> own = project.sources().stream()
                .flatMap(source -> source.typeNames().stream())
                .filter(given::contains)
                .distinct()
                .toList();
        if (own.isEmpty()) {
            return;
        }
        Map<String, Source> types = ours.placeIn(project);
        project.typesWithoutStrangers().forEach((name, rivals) -> types.put(name, rivals.get(0)));
        String root = Source.qualified(project.attempt().packageName(), type);
        types.put(root, project.attempt());
        if (Javac.compile(List.of(root), types, folder).errors().isEmpty()) {
            throw Fault.unclear("this compiles only with the student's own " + String.join(", ", own)
                    + ", which we replace; if that is the course's version, put it in the kit's folder 'given'");
        }
    }

    private Outcome blame(List<Complaint> errors) {
        List<Complaint> own = errors.stream().filter(error -> !isOurs(error.source())).toList();
        if (own.isEmpty()) {
            throw Fault.unclear("our own classes do not compile in this project: " + errors.get(0).summary());
        }
        String message = own.get(0).summary() + " (JDK " + Runtime.version().feature() + ")";
        String all = own.stream().map(error -> error.diagnostic() + "\n").collect(Collectors.joining());
        return new Outcome("compile", message, "", all, "");
    }

    private boolean isOurs(Source source) {
        return source.typeNames().stream().anyMatch(ours.typeNames()::contains);
    }
}
