package compiling;

import java.util.List;
import java.util.Set;

/**
 * A file, and what the parser found in it. An edit overwrites code with spaces or adds to the first
 * line, so that every line keeps its number.
 *
 * @param text what is compiled, after the edits
 * @param imports such as {@code java.util.List} and {@code java.util.*}, without the static ones
 * @param bareNames the identifiers that it uses with nothing in front
 */
record Source(Upload file, String text, Declaration inPackage, List<String> imports, List<Declaration> types,
        Set<String> bareNames, boolean hasSyntaxError) {

    /** A package or a top-level type, from one position in the text up to another. */
    record Declaration(String name, boolean isPublic, int start, int end) {
        static final Declaration DEFAULT_PACKAGE = new Declaration("", false, 0, 0);
    }

    static Source unparsed(Upload file) {
        return new Source(file, file.text(), Declaration.DEFAULT_PACKAGE, List.of(), List.of(), Set.of(), false);
    }

    static String qualified(String packageName, String type) {
        return packageName.isEmpty() ? type : packageName + "." + type;
    }

    static String packageOf(String qualifiedName) {
        return qualifiedName.substring(0, Math.max(qualifiedName.lastIndexOf('.'), 0));
    }

    String packageName() {
        return inPackage.name;
    }

    List<String> typeNames() {
        return types.stream().map(Declaration::name).toList();
    }

    /** The packages that it imports with a star. */
    List<String> importedPackages() {
        return imports.stream().filter(name -> name.endsWith(".*")).map(Source::packageOf).toList();
    }

    Source withoutPackage() {
        return edited(blank(text, inPackage), Declaration.DEFAULT_PACKAGE, types);
    }

    Source without(Set<String> typeNames) {
        String rest = text;
        for (Declaration type : types) {
            rest = typeNames.contains(type.name) ? blank(rest, type) : rest;
        }
        return edited(rest, inPackage, types.stream().filter(type -> !typeNames.contains(type.name)).toList());
    }

    /** This must be the last edit, because it adds text and so shifts the positions of the declarations. */
    Source movedTo(String packageName, List<String> moreImports) {
        StringBuilder moved = new StringBuilder(packageName.isEmpty() ? "" : "package " + packageName + "; ");
        moreImports.forEach(name -> moved.append("import ").append(name).append("; "));
        moved.append(blank(text, inPackage));
        return edited(moved.toString(), new Declaration(packageName, false, 0, 0), types);
    }

    private Source edited(String newText, Declaration newPackage, List<Declaration> newTypes) {
        return new Source(file, newText, newPackage, imports, newTypes, bareNames, hasSyntaxError);
    }

    private static String blank(String text, Declaration declaration) {
        char[] characters = text.toCharArray();
        for (int i = declaration.start; i < declaration.end; i++) {
            characters[i] = Character.isWhitespace(characters[i]) ? characters[i] : ' ';
        }
        return new String(characters);
    }
}
