package grading;

import java.util.List;

/**
 * What came of one check on one case. A text that does not apply is empty.
 *
 * @param verdict {@code ok}, {@code wrong}, {@code timeout}, {@code crash}, {@code compile} or {@code unclear}
 * @param message a plain sentence that says what was expected and what came
 * @param input all that the student's code was given
 * @param answer what it returned or printed
 * @param expected the only right answer, where there is only one
 */
public record Outcome(String verdict, String message, String input, String answer, String expected) {
    private static final int LINES_SHOWN = 30;
    private static final int LINES_AFTER_DIFFERENCE = 8;

    public static Outcome of(String verdict, String message) {
        return new Outcome(verdict, message, "", "", "");
    }

    public boolean passed() {
        return verdict.equals("ok");
    }

    /** The message, and below it the input and the answers. */
    public String explanation() {
        String text = message + "\n" + block("Input", input.lines().toList());
        if (!answer.equals(expected)) {
            text += block("Your answer", excerpt(answer)) + block("Expected", excerpt(expected));
        }
        return text;
    }

    /** Of a long text, the lines that lead up to the first difference between the answer and the expected one. */
    private List<String> excerpt(String text) {
        List<String> lines = text.lines().toList();
        int end = Math.max(LINES_SHOWN, Lines.firstDifference(answer, expected) + LINES_AFTER_DIFFERENCE);
        return lines.subList(Math.min(end - LINES_SHOWN, lines.size()), Math.min(end, lines.size()));
    }

    private static String block(String title, List<String> lines) {
        return lines.isEmpty() ? "" : "  " + title + ":\n    " + String.join("\n    ", lines) + "\n";
    }
}
