package compiling;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The text of a Java file, and where it was found.
 *
 * @param path where the teacher finds it, with {@code /} between folders and archives
 * @param name what its author called it
 * @param age how many attempts the student handed in after this one, or 0 if that is not known
 */
record Upload(String path, String name, int age, String text, boolean isUtf8) {
    private static final char REPLACEMENT = '\ufffd';

    /** Bytes that are not UTF-8 are replaced, which does no harm in a comment. */
    static Upload read(Path file, String path, String name, int age) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        String text = new String(bytes, StandardCharsets.UTF_8);
        boolean isUtf8 = Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes) && !isWide(text);
        return new Upload(path, name, age, text.startsWith("\ufeff") ? text.substring(1) : text, isUtf8);
    }

    /** UTF-16 has a zero byte in every ASCII character. */
    private static boolean isWide(String text) {
        return text.contains("\0");
    }

    /** Whether an error at this position, or in the character literal that opens there, comes from the encoding. */
    boolean isMisreadAt(long position) {
        return !isUtf8 && (isWide(text) || text.chars().skip(position).limit(2).anyMatch(c -> c == REPLACEMENT));
    }

    /** Whether this is the type's own file or a copy of it, such as {@code Sums (1).java}. */
    boolean isNamedAfter(String type) {
        return name.matches(Pattern.quote(type) + "[ .(-].*");
    }

    /** Equal for two copies that differ only in their line ends. */
    List<String> lines() {
        return text.stripTrailing().lines().toList();
    }

    /** The steps from this file's folder to the other's. */
    int distanceTo(Upload other) {
        String[] mine = folders();
        String[] theirs = other.folders();
        int shared = Arrays.mismatch(mine, theirs);
        return shared < 0 ? 0 : mine.length + theirs.length - 2 * shared;
    }

    private String[] folders() {
        String[] parts = path.split("/");
        return Arrays.copyOf(parts, parts.length - 1);
    }
}
