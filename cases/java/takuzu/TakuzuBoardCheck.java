import grading.Fault;
import grading.Lines;
import grading.Student;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Part 1: plays a script on the student's board and on a {@link TakuzuReferee}, and compares them after each move.
 *
 * <p>A difference can come from setCell or from the method that shows it, and only one of them is to
 * blame. Four methods show the whole board. As long as one of those agrees with the referee, the
 * board is right and the others are at fault. If none does, setCell is at fault.
 *
 * <p>A student can know a rule and still refuse a move untidily: setCell throws, or it returns false but leaves the
 * digit on the board. That costs {@code methods}. The check of the rule goes on, with a board that is built again.
 */
final class TakuzuBoardCheck {
    private static final List<String> RULES = List.of("values", "triples", "balance", "overwrite");
    private static final List<String> RULES_OF_LINES = List.of("triples", "balance");
    private static final List<String> VIEWS = List.of("getCell", "getRow", "getColumn", "toString");
    private static final List<String> READERS = List.of("getCell", "getRow", "getColumn", "isEmpty", "isCompleted");
    /** A script's values are digits, so these are tried wherever a script has a wrong digit. */
    private static final List<String> ODD_VALUES = List.of("2", "-1", "x", "10", ".", "");
    /**
     * Games that get stuck. In the first two, the last move fills a row and a column, and only one of them is
     * balanced. In the other two, the last move is legal although its line, such as 00.0, can no longer be balanced.
     *
     * <p>They cannot be cases: a case must end with a full board, which here takes overwriting, and a course may
     * forbid that. So they are played after any case of size 2 in which a column refuses a move.
     */
    private static final List<String> DEAD_ENDS = List.of(
            "2  1,1 0  2,2 1  1,2 1", "2  1,1 0  2,2 1  2,1 1", "4  1,1 0  1,2 0  1,4 0", "4  1,1 1  2,1 1  4,1 1");

    private final Student student;
    private final String check;
    private final int size;
    private final TakuzuReferee referee;
    /** The legal moves so far. */
    private final List<TakuzuScript.Move> made = new ArrayList<>();
    /** The views that have not been caught in a mistake. */
    private final List<String> trusted = new ArrayList<>(VIEWS);
    private Object puzzle;
    /** Only if setCell returns true for every legal move does another outcome show that it saw a broken rule. */
    private boolean confirmsLegalMoves = true;
    private boolean hasColumnRefused;

    private TakuzuBoardCheck(Student student, String check, int size) {
        this.student = student;
        this.check = check;
        this.size = size;
        puzzle = student.construct(size);
        referee = new TakuzuReferee(size);
    }

    static void judge(Student student, String check, TakuzuScript script) {
        TakuzuBoardCheck board = new TakuzuBoardCheck(student, check, script.size());
        boolean isPlayedOut = board.play(script);
        if (check.equals("second-board") && isPlayedOut) {
            List<String> view = board.trusted.subList(0, 1);
            new TakuzuBoardCheck(student, check, 2).requireViews("On a second new board, ", view);
            board.requireViews("On the first board, after making a second, ", view);
        }
        if (List.of("balance", "methods").contains(check) && script.size() == 2 && board.hasColumnRefused) {
            for (String moves : DEAD_ENDS) {
                playDeadEnd(student, check, TakuzuScript.parse(moves, script.hasLiterals()));
            }
        }
    }

    private static void playDeadEnd(Student student, String check, TakuzuScript script) {
        try {
            // Loading the class anew keeps a static field, which second-board is about, out of this check.
            new TakuzuBoardCheck(student.anew(), check, script.size()).play(script);
        } catch (Fault fault) {
            throw fault.on(script.text());
        }
    }

    /** Returns false if setCell made a mistake that another check is about. Nothing can be compared after that. */
    private boolean play(TakuzuScript script) {
        Fault onNewBoard = faultOfBoard();
        if (onNewBoard != null) {
            throw onNewBoard.within("On a new board, ");
        }
        requireReaders("On a new board, ");
        int number = 0;
        for (TakuzuScript.Move move : script.moves()) {
            number++;
            if (!play("move " + number, move.row(), move.column(), move.value())) {
                return false;
            }
            if (check.equals("values") && !move.value().matches("[01]")) {
                for (String value : ODD_VALUES) {
                    play("an extra move after move " + number, move.row(), move.column(), value);
                    play("an extra move after move " + number, size, size, value);
                }
            }
        }
        return true;
    }

    /** Plays one move, and returns false in the same situation. {@code move} names the move in a message. */
    private boolean play(String move, int row, int column, String value) {
        TakuzuReferee.Ruling ruling = referee.play(row, column, value);
        boolean isRuleCheck = RULES.contains(check);
        if (isRuleCheck && !ruling.isLegal() && !ruling.rule().equals(check)) {
            // A refused move leaves no trace, so it can be left to the check of its own rule.
            return true;
        }
        hasColumnRefused |= !ruling.isLegal() && ruling.refusal().startsWith("column");
        Object returned = null;
        try {
            returned = student.call(puzzle, "setCell", row, column, value);
            requireBoardAfter(row, column, value, ruling);
        } catch (Fault fault) {
            String blamed = isUntidyRefusal(ruling, returned) ? "methods" : ruling.rule();
            // No check can do without its first move, and no rule without the moves that lead up to it.
            boolean isNeeded = blamed.equals(TakuzuReferee.ORDINARY) && (isRuleCheck || made.isEmpty());
            if (blamed.equals(check) || isNeeded) {
                throw fault.within("At " + move + ", ");
            }
            if (!ruling.rule().equals(check)) {
                return false;
            }
            buildAgain();
        }
        if (ruling.isLegal()) {
            made.add(new TakuzuScript.Move(row, column, value));
            confirmsLegalMoves &= Boolean.TRUE.equals(returned);
        }
        if (check.equals("methods") && !Objects.equals(returned, ruling.isLegal())) {
            throw Fault.wrong("At %s, %s returned %s, but %s.", move, Student.written("setCell", row, column, value),
                    returned, ruling.isLegal() ? "the move breaks no rule" : ruling.refusal());
        }
        requireReaders("After " + move + ", ");
        return true;
    }

    /** {@code returned} is null if setCell threw. */
    private boolean isUntidyRefusal(TakuzuReferee.Ruling ruling, Object returned) {
        boolean breaksALine = !ruling.isLegal() && RULES_OF_LINES.contains(ruling.rule());
        return breaksALine && confirmsLegalMoves && !Boolean.TRUE.equals(returned);
    }

    private void buildAgain() {
        puzzle = student.construct(size);
        for (TakuzuScript.Move move : made) {
            student.call(puzzle, "setCell", move.row(), move.column(), move.value());
        }
    }

    private void requireBoardAfter(int row, int column, String value, TakuzuReferee.Ruling ruling) {
        if (faultOfBoard() == null) {
            return;
        }
        String call = Student.written("setCell", row, column, value);
        Fault fault = ruling.isLegal()
                ? Fault.wrong("%s must fill in that cell and no other, since the move breaks no rule.", call)
                : Fault.wrong("%s must leave the board as it was: %s.", call, ruling.refusal());
        throw fault.showing(ownDrawing(), referee.drawing());
    }

    /** Returns null if a trusted view shows the referee's board, and otherwise what the first one shows wrongly. */
    private Fault faultOfBoard() {
        Fault first = null;
        for (int i = 0; i < trusted.size(); i++) {
            try {
                compare(trusted.get(i));
                trusted.subList(0, i).clear();
                return null;
            } catch (Fault fault) {
                first = first == null ? fault : first;
            }
        }
        return first;
    }

    private void requireReaders(String when) {
        if (check.equals("methods")) {
            requireViews(when, READERS);
        } else if (check.equals("drawing")) {
            requireViews(when, List.of("toString"));
        }
    }

    private void requireViews(String when, List<String> methods) {
        try {
            for (String method : methods) {
                compare(method);
            }
        } catch (Fault fault) {
            throw fault.within(when);
        }
    }

    /** Calls one method for every cell, row or column, and throws a Fault at the first difference. */
    private void compare(String method) {
        switch (method) {
            case "isCompleted" -> expect(referee.isFull(), method);
            case "toString" -> compareDrawing();
            case "getRow", "getColumn" -> {
                for (int line = 1; line <= size; line++) {
                    expect(method.equals("getRow") ? referee.row(line) : referee.column(line), method, line);
                }
            }
            default -> {
                for (int row = 1; row <= size; row++) {
                    String[] values = referee.row(row);
                    for (int column = 1; column <= size; column++) {
                        String value = values[column - 1];
                        expect(method.equals("getCell") ? value : (Object) (value == null), method, row, column);
                    }
                }
            }
        }
    }

    private void expect(Object expected, String method, Object... arguments) {
        Object found = student.call(puzzle, method, arguments);
        if (!Objects.deepEquals(found, expected)) {
            throw Fault.wrong("%s returned %s instead of %s.",
                    Student.written(method, arguments), Student.literal(found), Student.literal(expected));
        }
    }

    private void compareDrawing() {
        if (student.method("toString").getDeclaringClass() == Object.class) {
            throw Fault.wrong("The class Takuzu needs a method toString().");
        }
        String found = String.valueOf(student.call(puzzle, "toString"));
        int line = Lines.firstDifference(found, referee.drawing());
        if (line >= 0) {
            throw Fault.wrong("Line %d of what toString() returned should be %s, but is %s.",
                    line + 1, Lines.quoted(referee.drawing(), line), Lines.quoted(found, line))
                    .showing(found, referee.drawing());
        }
    }

    /** The student's board in the referee's frame, read with getCell. It is empty if that fails. */
    private String ownDrawing() {
        char[][] cells = new char[size][size];
        try {
            for (int row = 1; row <= size; row++) {
                for (int column = 1; column <= size; column++) {
                    String value = Objects.toString(student.call(puzzle, "getCell", row, column), ".");
                    cells[row - 1][column - 1] = value.length() == 1 ? value.charAt(0) : '?';
                }
            }
        } catch (Fault unreadable) {
            return "";
        }
        return TakuzuReferee.framed(cells);
    }
}
