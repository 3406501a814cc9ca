import grading.Fault;
import grading.Student;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.Scanner;
import java.util.concurrent.Callable;

/**
 * Plays a script twice. First on a Takuzu object beside a {@link TakuzuReferee}, comparing every
 * method after every move (part 1). Then through main, whose transcript is the output (part 2).
 */
public final class TakuzuDriver {
    private static final String[] NO_DIGITS = {"2", "-1", "x", "10", ".", ""};

    private final int size;
    private final Takuzu puzzle;
    private final TakuzuReferee referee;

    private TakuzuDriver(int size) {
        this.size = size;
        puzzle = Student.call("new Takuzu(" + size + ")", () -> new Takuzu(size));
        referee = new TakuzuReferee(size);
    }

    public static void main(String[] args) throws IOException {
        byte[] script = System.in.readAllBytes();
        // Both come first: a static field of Takuzu may take hold of either stream.
        System.setIn(new Keyboard(script));
        Student.interceptOutput();
        judgeMethods(new Scanner(new String(script, StandardCharsets.UTF_8)).useDelimiter("[\\s,]+"));
        try {
            Takuzu.main(new String[0]);
        } catch (Throwable thrown) {
            // Dodona turns System.exit into an exception, also where it ends a right dialogue.
            if (!"System.exit(0) called.".equals(thrown.getMessage())) {
                throw thrown instanceof Fault fault ? fault : Fault.crash("main", thrown);
            }
        }
    }

    private static void judgeMethods(Scanner script) {
        TakuzuDriver game = new TakuzuDriver(script.nextInt());
        game.compare("on a new board");
        for (int move = 1; script.hasNext(); move++) {
            int row = script.nextInt();
            int column = script.nextInt();
            game.play("move " + move, row, column, script.next());
            if (move == 1) {
                for (String value : NO_DIGITS) {
                    game.play("after move 1", row, column, value);
                    game.play("after move 1", game.size, game.size, value);
                }
            }
        }
        new TakuzuDriver(2).compare("on a second new board");
        game.compare("on the first board, after making a second");
    }

    private void play(String when, int row, int column, String value) {
        String call = when + ", setCell(" + row + ", " + column + ", " + show(value) + ")";
        String refusal = referee.play(row, column, value);
        boolean made = Student.call(call, () -> puzzle.setCell(row, column, value));
        if (made != (refusal == null)) {
            throw Fault.wrong("%s returned %b, but %s", call, made, made ? refusal : "the move breaks no rule");
        }
        compare(call + (made ? " is made" : " is refused"));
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
            throw fault.within(when);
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
            return Arrays.stream(values).map(TakuzuDriver::show).toList().toString();
        }
        return value instanceof String text ? '"' + text.replace("\n", "\\n") + '"' : String.valueOf(value);
    }

    /** Hands over a line at a time, as a terminal does, so that a new Scanner for each question works. */
    private static final class Keyboard extends ByteArrayInputStream {
        Keyboard(byte[] script) {
            super(script);
        }

        @Override
        public synchronized int read(byte[] target, int offset, int length) {
            int end = pos;
            while (end < count && buf[end] != '\n') {
                end++;
            }
            return super.read(target, offset, Math.min(length, end + 1 - pos));
        }

        @Override
        public synchronized int available() {
            return 0;
        }
    }
}
