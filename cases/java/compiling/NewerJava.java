package compiling;

import compiling.Javac.Complaint;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the errors that an older compiler gives for code that may be right in Java 18 to 25. */
final class NewerJava {
    private static final int NEWEST = 25;

    /** What those versions added to the classes of java.lang, java.util, java.io and java.math that students use. */
    private static final Set<String> METHODS = Set.of(
            "addFirst", "addLast", "getFirst", "getLast", "removeFirst", "removeLast", "reversed",
            "firstEntry", "lastEntry", "pollFirstEntry", "pollLastEntry", "putFirst", "putLast",
            "sequencedEntrySet", "sequencedKeySet", "sequencedValues", "newSequencedSetFromMap",
            "unmodifiableSequencedCollection", "unmodifiableSequencedMap", "unmodifiableSequencedSet",
            "newHashMap", "newHashSet", "newLinkedHashMap", "newLinkedHashSet", "newWeakHashMap",
            "ceilDiv", "ceilDivExact", "ceilMod", "clamp", "divideExact", "floorDivExact", "powExact",
            "unsignedMultiplyExact", "unsignedMultiplyHigh", "unsignedPowExact", "parallelMultiply",
            "compress", "expand", "repeat", "splitWithDelimiters", "getChars", "hasMatch", "namedGroups",
            "gather", "charset", "isTerminal", "readAllAsString", "readAllLines", "toIdentityString",
            "isVirtual", "ofPlatform", "ofVirtual", "startVirtualThread", "threadId");
    private static final Set<String> CLASSES = Set.of("IO", "Gatherer", "Gatherers", "MatchException", "ScopedValue",
            "SequencedCollection", "SequencedMap", "SequencedSet");

    private static final Pattern MISSING_METHOD =
            Pattern.compile("symbol: +method (\\w+)\\(.*\\s+location: (class|interface|variable \\S+ of type) java\\.");
    private static final Pattern MISSING_CLASS = Pattern.compile("symbol: +(?:class|variable) (\\w+)");
    /** The codes of the errors by which javac itself says that it knows the syntax, and does not allow it yet. */
    private static final Pattern NEWER_FEATURE =
            Pattern.compile("preview\\.feature|feature\\.not\\.supported|underscore|call\\.must\\.be\\.first");
    /** Syntax that Java 17 does not know at all: a record pattern, and the import of a module. */
    private static final Pattern NEWER_SYNTAX =
            Pattern.compile("\\b(instanceof|case) +[A-Z][\\w.]*\\(|\\bimport +module +\\w");

    private NewerJava() {}

    static boolean explains(Complaint error) {
        if (Runtime.version().feature() >= NEWEST) {
            return false;
        }
        Source source = error.source();
        String message = error.diagnostic().getMessage(Locale.ROOT);
        long linesBefore = Math.max(error.diagnostic().getLineNumber() - 1, 0);
        String line = source.text().lines().skip(linesBefore).findFirst().orElse("");
        return names(MISSING_METHOD, message, METHODS)
                || names(MISSING_CLASS, message, CLASSES)
                || NEWER_FEATURE.matcher(error.diagnostic().getCode()).find()
                || source.hasSyntaxError() && (NEWER_SYNTAX.matcher(line).find() || isCompact(source));
    }

    private static boolean names(Pattern pattern, String message, Set<String> newer) {
        Matcher missing = pattern.matcher(message);
        return missing.find() && newer.contains(missing.group(1));
    }

    /** A compact source file has a main and other methods, with no class around them. */
    private static boolean isCompact(Source source) {
        int main = source.text().indexOf("void main(");
        String code = source.text().substring(0, Math.max(main, 0));
        boolean isOutsideBraces = code.replace("{", "").length() == code.replace("}", "").length();
        return main >= 0 && isOutsideBraces && source.types().stream().noneMatch(Source.Declaration::isPublic);
    }
}
