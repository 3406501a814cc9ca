package grading;

import java.util.Arrays;
import java.util.List;

/** Compares texts as a reader sees them: the kind of line end and spaces at the end of a line do not count. */
public final class Lines {
    private Lines() {}

    public static List<String> of(String text) {
        return text.stripTrailing().lines().map(String::stripTrailing).toList();
    }

    /** The index of the first line that differs, or that only one text has. It is -1 for equal texts. */
    public static int firstDifference(String one, String other) {
        return Arrays.mismatch(of(one).toArray(), of(other).toArray());
    }

    /** One line of a text, for a message. */
    public static String quoted(String text, int index) {
        List<String> lines = of(text);
        return index < lines.size() ? String.format("\"%.100s\"", lines.get(index)) : "absent";
    }
}
