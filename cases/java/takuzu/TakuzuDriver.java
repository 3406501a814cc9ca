import grading.Driver;
import grading.Fault;
import grading.Student;

/**
 * Judges Takuzu on a script, which is a size and the moves that fill the board. The checks of part 1 are:
 *
 * <ul>
 *   <li>{@code values}, {@code triples}, {@code balance} and {@code overwrite}: setCell makes the ordinary moves,
 *       and is right about each move that this rule decides;
 *   <li>{@code methods}: setCell and the methods that read the board return what they should;
 *   <li>{@code drawing}: toString draws the board;
 *   <li>{@code second-board}: two boards share nothing.
 * </ul>
 *
 * <p>The checks of part 2 are:
 *
 * <ul>
 *   <li>{@code game}: main shows the right digits after each move, in whatever frame and with whatever words;
 *   <li>{@code dialogue}: main prints exactly the exercise's dialogue, and ends.
 * </ul>
 */
public final class TakuzuDriver implements Driver {
    private final Student student = new Student(this, "Takuzu");

    /** Makes a program of the student's class: it runs their main. */
    public static void main(String[] args) {
        TakuzuDialogue.runMain(new TakuzuDriver().student);
    }

    @Override
    public void judge(String check, String input, String best) throws InterruptedException {
        TakuzuScript script = TakuzuScript.parse(input);
        try {
            switch (check) {
                case "values", "triples", "balance", "overwrite", "methods", "drawing", "second-board" ->
                        judgeBoard(check, input);
                case "game" -> TakuzuDialogue.play(student, script).requireBoards();
                case "dialogue" -> TakuzuDialogue.play(student, script).requireEveryLine();
                default -> throw new IllegalArgumentException("there is no check " + check);
            }
        } catch (Fault fault) {
            throw fault.outcome().input().isEmpty() ? fault.on(script.text()) : fault;
        }
    }

    /**
     * A student who writes {@code value == "0"} refuses every digit that was read from input. That costs
     * {@code values}, and the other checks are played again with literals.
     */
    private void judgeBoard(String check, String input) {
        try {
            TakuzuBoardCheck.judge(student, check, TakuzuScript.parse(input));
        } catch (Fault fault) {
            if (acceptsFirstMove(new String("0")) || !acceptsFirstMove("0")) {
                throw fault;
            }
            if (check.equals("values")) {
                throw Fault.wrong("setCell accepts the literal \"0\", but refuses a \"0\" that was read from input."
                        + " Compare strings with equals, and not with ==.");
            }
            TakuzuBoardCheck.judge(student.anew(), check, TakuzuScript.parse(input, true));
        }
    }

    private boolean acceptsFirstMove(String value) {
        Student fresh = student.anew();
        try {
            return Boolean.TRUE.equals(fresh.call(fresh.construct(2), "setCell", 1, 1, value));
        } catch (Fault fault) {
            return false;
        }
    }
}
