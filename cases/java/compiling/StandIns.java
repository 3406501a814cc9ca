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
            if (!place.isEmpty()) {
                source.typeNames().forEach(type -> imports.add(place + "." + type));
            }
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
     * The package in which the student's code expects a given class. The first of these that exists counts:
     *
     * <ol>
     *   <li>the package from which the attempt imports the class by name;
     *   <li>the attempt's own package or one that it imports from, if the student has a copy of the class there;
     *   <li>a package that the attempt imports with a star, and of which nothing was handed in;
     *   <li>any package with a copy, if the attempt never uses the bare name;
     *   <li>the attempt's own package.
     * </ol>
     */
    private static String packageFor(Source given, Project project) {
        Source attempt = project.attempt();
        String type = given.typeNames().get(0);
        List<String> imports = attempt.imports().stream().filter(name -> !name.matches("javax?\\..*")).toList();
        List<String> declared = List.copyOf(project.types().keySet());
        List<String> withCopy = packagesOf(type, declared).toList();

        Stream<String> inReach =
                Stream.concat(Stream.of(attempt.packageName()), imports.stream().map(Source::packageOf));
        Stream<String> notHandedIn = packagesOf("*", imports)
                .filter(place -> declared.stream().noneMatch(name -> (name + ".").startsWith(place + ".")));
        // If the attempt leaves the class to its helpers, or spells out its package, the copy may be anywhere.
        Stream<String> anywhere = withCopy.stream().filter(place -> !attempt.bareNames().contains(type));
        return Stream.of(packagesOf(type, imports), inReach.filter(withCopy::contains), notHandedIn, anywhere)
                .flatMap(places -> places)
                .filter(place -> !place.isEmpty() || attempt.packageName().isEmpty())
                .findFirst()
                .orElse(attempt.packageName());
    }

    private static Stream<String> packagesOf(String type, List<String> qualifiedNames) {
        return qualifiedNames.stream().filter(name -> ("." + name).endsWith("." + type)).map(Source::packageOf);
    }
}
