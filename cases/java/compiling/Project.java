package compiling;

import grading.Fault;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides by their declarations which of a student's sources is the attempt at the exercise, and
 * which one each other type comes from. Where two that differ have an equal claim, it does not guess.
 *
 * @param copies the attempt, in each place where it was found
 */
record Project(List<Source> sources, List<Source> copies) {
    private static final Comparator<Source> LATEST_FIRST = Comparator.comparingInt(source -> source.file().age());

    static Project around(String type, List<Source> sources) {
        // A syntax error can hide the declaration from the parser. The compiler will then report it.
        List<Source> attempts = sources.stream().filter(source -> claims(source).contains(type)).toList();
        if (attempts.isEmpty()) {
            attempts = sources.stream()
                    .filter(source -> source.hasSyntaxError() && source.text().replace("\0", "").contains(type))
                    .toList();
        }
        if (attempts.isEmpty()) {
            throw Fault.unclear("no file declares the class " + type + "; rename the class or ask for it. Found: "
                    + paths(sources));
        }
        List<Source> copies = best(attempts, LATEST_FIRST);
        requireAgreement(type, copies);
        return new Project(sources, copies);
    }

    Source attempt() {
        return copies.get(0);
    }

    /**
     * For each qualified name, the sources with the best claim to it: the latest, then the nearest to the
     * attempt, then those whose file is named after the type.
     */
    Map<String, List<Source>> types() {
        Map<String, List<Source>> types = new TreeMap<>();
        for (Source source : sources) {
            for (String type : claims(source)) {
                types.computeIfAbsent(Source.qualified(source.packageName(), type), name -> new ArrayList<>())
                        .add(source);
            }
        }
        types.replaceAll((name, rivals) -> best(rivals, LATEST_FIRST
                .thenComparingInt(this::distance)
                .thenComparing(source -> !source.file().isNamedAfter(simple(name)))));
        return types;
    }

    /**
     * The types, without those that would hide one of the JDK's by accident. A {@code List} in another
     * folder, or in a file of another name, is other work, even if that too uses the default package.
     */
    Map<String, List<Source>> typesWithoutStrangers() {
        List<String> imported = Stream.concat(
                Stream.of("java.lang"), sources.stream().flatMap(source -> source.importedPackages().stream()))
                .distinct()
                .toList();
        Map<String, List<Source>> types = types();
        types.entrySet().removeIf(entry -> {
            String type = simple(entry.getKey());
            Source source = entry.getValue().get(0);
            return source.packageName().equals(attempt().packageName())
                    && !(distance(source) == 0 && source.file().isNamedAfter(type))
                    && imported.stream().anyMatch(packageName -> isInJdk(packageName, type));
        });
        return types;
    }

    Project withoutPackages() {
        return new Project(
                sources.stream().map(Source::withoutPackage).toList(),
                copies.stream().map(Source::withoutPackage).toList());
    }

    static boolean isInJdk(String packageName, String type) {
        String file = Source.qualified(packageName, type).replace('.', '/') + ".class";
        return ClassLoader.getPlatformClassLoader().getResource(file) != null;
    }

    static void requireAgreement(String type, List<Source> rivals) {
        if (rivals.stream().map(source -> source.file().lines()).distinct().count() > 1) {
            String cure = rivals.size() > 2 ? "keep one, or if this is the whole class, pass it as FOLDER" : "keep one";
            throw Fault.unclear(rivals.size() + " files declare " + type + ", and they differ; " + cure + ": "
                    + paths(rivals));
        }
    }

    /** The types that a source declares, or by its name would without its syntax error. */
    private static List<String> claims(Source source) {
        String name = source.file().name();
        Stream<String> named = Stream.of(name.substring(0, name.lastIndexOf('.'))).filter(n -> source.hasSyntaxError());
        return Stream.concat(source.typeNames().stream(), named).distinct().toList();
    }

    private int distance(Source source) {
        return copies.stream().mapToInt(copy -> copy.file().distanceTo(source.file())).min().orElseThrow();
    }

    private static List<Source> best(List<Source> sources, Comparator<Source> order) {
        Source first = Collections.min(sources, order);
        return sources.stream().filter(source -> order.compare(source, first) == 0).toList();
    }

    private static String simple(String qualifiedName) {
        return qualifiedName.substring(qualifiedName.lastIndexOf('.') + 1);
    }

    private static String paths(List<Source> sources) {
        return sources.stream().map(source -> source.file().path()).collect(Collectors.joining(", "));
    }
}
