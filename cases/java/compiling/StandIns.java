package compiling;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Moves our sources into a student's packages, so that theirs stay as they are. A given class goes
 * where the attempt looks for it, and a driver beside the attempt, which need not be public.
 */
record StandIns(List<Source> given, List<Source> drivers) {
    Set<String> typeNames() {
        return Stream.concat(given.stream(), drivers.stream())
                .flatMap(source -> source.typeNames().stream())
                .collect(Collectors.toSet());
    }

    /** Our types by their qualified names in this project. */
    Map<String, Source> placeIn(Project project) {
        String home = project.attempt().packageName();
        List<String> imports = new ArrayList<>();
        for (Source source : given) {
            String place = packageFor(source, project);
            source.typeNames().stream().filter(type -> !place.isEmpty()).forEach(type -> imports.add(place + "." + type));
        }
        // A student's own Math must not hide the JDK's from us.
        project.sources().stream()
                .flatMap(source -> source.typeNames().stream())
                .filter(type -> Project.isInJdk("java.lang", type))
                .forEach(type -> imports.add("java.lang." + type));

        Map<String, Source> placed = new TreeMap<>();
        for (Source source : Stream.concat(given.stream(), drivers.stream()).toList()) {
            String place = given.contains(source) ? packageFor(source, project) : home;
            Source moved = source.movedTo(place, imports);
            source.typeNames().forEach(type -> placed.put(Source.qualified(place, type), moved));
        }
        return placed;
    }

    /**
     * The package that the attempt imports the class from by name. Otherwise one within its reach that
     * holds the student's copy, or one that it imports and that was not handed in, or its own.
     */
    private static String packageFor(Source given, Project project) {
        Source attempt = project.attempt();
        String type = given.typeNames().get(0);
        List<String> imported = attempt.imports().stream().filter(name -> !name.startsWith("java")).toList();
        Set<String> declared = project.sources().stream()
                .flatMap(source -> source.typeNames().stream().map(name -> Source.qualified(source.packageName(), name)))
                .collect(Collectors.toSet());

        Stream<String> byName = imported.stream().filter(name -> name.endsWith("." + type)).map(Source::packageOf);
        Stream<String> withCopy = Stream.concat(Stream.of(attempt.packageName()), imported.stream().map(Source::packageOf))
                .filter(place -> declared.contains(Source.qualified(place, type)));
        Stream<String> missing = attempt.importedPackages().stream()
                .filter(place -> imported.contains(place + ".*"))
                .filter(place -> declared.stream().noneMatch(name -> (name + ".").startsWith(place + ".")));
        return Stream.of(byName, withCopy, missing).flatMap(places -> places).findFirst().orElse(attempt.packageName());
    }
}
