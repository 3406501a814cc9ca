import grading.Fault;
import grading.Keyboard;
import grading.Student;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.Scanner;
import java.util.concurrent.Callable;

/**
 * Part 1: plays a script on a Takuzu object beside a {@link TakuzuReferee}, and compares every method
 * after every move. It prints nothing, except the student's board at a fault.
 *
 * <p>Some moves fit in no script. They follow a move of the script that is refused for a like reason,
 * so that a mistake in them costs only the few cases about that rule.
 */
public final class TakuzuClassDriver {
    /** A script's values are digits. */
    private static final String[] ODD_VALUES = {"2", "-1", "x", "10", ".", ""};
    /**
     * A script fills its board, which after these takes overwriting, and a course may forbid that. The
     * last move fills a row and a column, of which only one is balanced; or it leaves no way to balance a line.
     */
    private static final String[] DEAD_ENDS = {
        "2: 1,1 0; 2,2 1; 1,2 1", "2: 1,1 0; 2,2 1; 2,1 1", "4: 1,1 0; 1,2 0; 1,4 0", "4: 1,1 1; 2,1 1; 4,1 1",
    };

    private final int size;
    private final Takuzu puzzle;
    private final TakuzuReferee referee;

    private TakuzuClassDriver(int size) {
        this.size = size;
        puzzle = Student.call("new Takuzu(" + size + ")", () -> new Takuzu(size));
        referee = new TakuzuReferee(size);
    }

    public static void main(String[] args) throws IOException {
        byte[] script = System.in.readAllBytes();
        Keyboard.type(script);
        Student.interceptOutput();
        judge(script);
    }

    static void judge(byte[] script) {
        Scanner moves = words(new String(script, StandardCharsets.UTF_8));
        TakuzuClassDriver game = new TakuzuClassDriver(moves.nextInt());
        boolean hasColumnRefused = false;
        game.compare("on a new board");
        for (int move = 1; moves.hasNext(); move++) {
            int row = moves.nextInt();
            int column = moves.nextInt();
            String value = moves.next();
            String refusal = game.play("move " + move, row, column, value);
            if (!value.matches("[01]")) {
                game.playOddValues("after move " + move, row, column);
            }
            hasColumnRefused |= refusal != null && refusal.startsWith("column");
        }
        new TakuzuClassDriver(2).compare("on a second new board");
        game.compare("on the first board, after making a second");
        if (game.size == 2 && hasColumnRefused) {
            Arrays.stream(DEAD_ENDS).forEach(TakuzuClassDriver::playDeadEnd);
        }
    }

    private static Scanner words(String script) {
        return new Scanner(script).useDelimiter("[\\s,:;]+");
    }

    private void playOddValues(String when, int row, int column) {
        for (String value : ODD_VALUES) {
            play(when, row, column, value);
            play(when, size, size, value);
        }
    }

    private static void playDeadEnd(String script) {
        Scanner moves = words(script);
        TakuzuClassDriver game = new TakuzuClassDriver(moves.nextInt());
        String when = "on another board, of size " + script.replace(":", " and with the moves");
        while (moves.hasNext()) {
            game.play(when, moves.nextInt(), moves.nextInt(), moves.next());
        }
    }

    /** Returns the rule that forbids the move, or null. */
    private String play(String when, int row, int column, String value) {
        String call = when + ", setCell(" + row + ", " + column + ", " + show(value) + ")";
        String refusal = referee.play(row, column, value);
        boolean made = Student.call(call, () -> puzzle.setCell(row, column, value));
        if (made != (refusal == null)) {
            throw shown(Fault.wrong("%s returned %b, but %s", call, made, made ? refusal : "the move breaks no rule"));
        }
        compare(call + (made ? " is made" : " is refused"));
        return refusal;
    }

    /** Prints the student's board for the feedback, if their toString works. */
    private Fault shown(Fault fault) {
        try {
            System.out.println(Student.call("toString()", puzzle::toString));
        } catch (Fault another) {
            fault.addSuppressed(another);
        }
        return fault;
    }

    private void compare(String when) {
        try {
            for (int i = 0; i < size * size; i++) {
                int row = i / size + 1;
                int column = i % size + 1;
                String value = referee.row(row)[column - 1];
                String cell = "(" + row + ", " + column + ")";
                expect("getCell" + cell, value, () -> puzzle.getCell(row, column));
                expect("isEmpty" + cell, value == null, () -> puzzle.isEmpty(row, column));
            }
            for (int i = 1; i <= size; i++) {
                int line = i;
                expect("getRow(" + line + ")", referee.row(line), () -> puzzle.getRow(line));
                expect("getColumn(" + line + ")", referee.column(line), () -> puzzle.getColumn(line));
            }
            expect("isCompleted()", referee.isFull(), () -> puzzle.isCompleted());
            expect("toString()", referee.drawing(), () -> withPlainLineEnds(puzzle.toString()));
        } catch (Fault fault) {
            throw shown(fault.within(when));
        }
    }

    private static void expect(String call, Object expected, Callable<Object> method) {
        Object found = Student.call(call, method);
        if (!Objects.deepEquals(found, expected)) {
            throw Fault.wrong("%s returned %s instead of %s", call, show(found), show(expected));
        }
    }

    /** The exercise does not say how a line ends, nor whether the last one does. */
    private static String withPlainLineEnds(String text) {
        return text == null ? null : text.replace("\r\n", "\n").stripTrailing();
    }

    private static String show(Object value) {
        if (value instanceof Object[] values) {
            return Arrays.stream(values).map(TakuzuClassDriver::show).toList().toString();
        }
        return value instanceof String text ? '"' + text.replace("\n", "\\n") + '"' : String.valueOf(value);
    }
}
