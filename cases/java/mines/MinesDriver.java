import grading.Driver;
import grading.Fault;
import grading.SecondCall;
import grading.Student;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Judges BNBMinePlanter. A field is held as its rows of text. The checks are:
 *
 * <ul>
 *   <li>{@code legal}: the mines stand on empty cells, and no flag has too many around it;
 *   <li>{@code best}: the mines are legal, and as many as fit;
 *   <li>{@code contract}: the class implements MinePlanter, and every cell without a mine comes back as it was;
 *   <li>{@code second-call}: the same object also solves other fields afterwards;
 *   <li>{@code shapes}: as {@code best}, on the field in its own shape.
 * </ul>
 *
 * <p>A student who mixes up rows and columns fails on every field that is not square. That one slip must cost
 * only {@code shapes}, so the other checks give such a student the field again, padded to a square.
 */
public final class MinesDriver implements Driver {
    private static final String[] SMALL_FIELD = {".8", "88"};

    private final Student student = new Student(this, "BNBMinePlanter");
    private Object planter;

    /** Makes a program of the student's class: it reads a field, and prints the count and the planted field. */
    public static void main(String[] args) throws IOException {
        String[] field = rows(new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
        PrintStream out = System.out;
        System.setOut(System.err);
        out.print(asAnswer(new MinesDriver().plant(field)));
    }

    @Override
    public void judge(String check, String input, String best) throws InterruptedException {
        try {
            judgeAsGiven(check, input, best);
        } catch (Fault fault) {
            if (check.equals("shapes") || !isOnlyTheShape(check, input, best)) {
                throw fault;
            }
        }
    }

    private boolean isOnlyTheShape(String check, String input, String best) throws InterruptedException {
        String[] field = rows(input);
        return field.length != field[0].length()
                && passesAfresh(check, asInput(paddedToSquare(field)), best)
                && !passesAfresh("shapes", input, best);
    }

    /** A flag of 8 forbids nothing, so the padded field has the same best answers. */
    private static String[] paddedToSquare(String[] field) {
        int side = Math.max(field.length, field[0].length());
        String[] square = new String[side];
        for (int row = 0; row < side; row++) {
            String line = row < field.length ? field[row] : "";
            square[row] = line + "8".repeat(side - line.length());
        }
        return square;
    }

    private void judgeAsGiven(String check, String input, String best) throws InterruptedException {
        String[] field = rows(input);
        switch (check) {
            case "legal" -> requireLegal(field, plant(field));
            case "best", "shapes" -> requireBest(field, Long.parseLong(best));
            case "contract" -> requireContract(field);
            case "second-call" -> {
                plant(field);
                SecondCall later = new SecondCall(this, "plant", "shapes", input);
                callAgain(later, otherField(field));
                callAgain(later, SMALL_FIELD);
            }
            default -> throw new IllegalArgumentException("there is no check " + check);
        }
    }

    private static void requireLegal(String[] field, String[] answer) {
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length(); col++) {
                int bound = Character.digit(field[row].charAt(col), 10);
                if (bound >= 0 && answer[row].charAt(col) == '*') {
                    throw Fault.wrong("Your field has a mine at row %d, column %d, where a flag stands.", row, col)
                            .showing(asAnswer(answer), "");
                }
                int mines = around('*', answer, row, col);
                if (bound >= 0 && mines > bound) {
                    throw Fault.wrong("The flag at row %d, column %d allows %s, and your field has %d around it.",
                            row, col, counted(bound), mines).showing(asAnswer(answer), "");
                }
            }
        }
    }

    private void requireBest(String[] field, long best) {
        String[] answer = plant(field);
        requireLegal(field, answer);
        if (mines(answer) > best) {
            throw Fault.unclear("the case says that " + best + " is the best, but " + counted(mines(answer)) + " fit");
        }
        if (mines(answer) < best) {
            throw Fault.wrong("Your field has %s, and the best one has %d.", counted(mines(answer)), best)
                    .showing(asAnswer(answer), "");
        }
    }

    private void requireContract(String[] field) {
        String[] answer = plant(field);
        student.requireInterface(MinePlanter.class);
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length(); col++) {
                char given = field[row].charAt(col);
                char returned = answer[row].charAt(col);
                if (returned != given && returned != '*') {
                    throw Fault.wrong("The cell at row %d, column %d was %s and came back as %s.",
                            row, col, named(given), named(returned)).showing(asAnswer(answer), "");
                }
            }
        }
    }

    /**
     * A field of the same size on which no search is slow. Only the first and the last flag become empty
     * cells. The empty cells around the last become flags of 0, and all else becomes a flag of 8.
     */
    private static String[] otherField(String[] field) {
        int cols = field[0].length();
        String flags = String.join("", field).replaceAll("[0-9]", "#");
        int first = flags.indexOf('#');
        int last = flags.lastIndexOf('#');
        String[] other = new String[field.length];
        for (int row = 0; row < field.length; row++) {
            char[] line = new char[cols];
            for (int col = 0; col < cols; col++) {
                int cell = row * cols + col;
                boolean isAroundLast = last >= 0 && Math.abs(row - last / cols) < 2 && Math.abs(col - last % cols) < 2;
                if (cell == first || cell == last) {
                    line[col] = '.';
                } else {
                    line[col] = isAroundLast && flags.charAt(cell) == '.' ? '0' : '8';
                }
            }
            other[row] = new String(line);
        }
        return other;
    }

    private void callAgain(SecondCall later, String[] field) throws InterruptedException {
        long best = cellsBesideNoZero(field);
        later.judge(asInput(field), best, () -> requireBest(field, best));
    }

    /** With flags of 0 and 8 alone, the best answer has a mine on each of these. */
    private static long cellsBesideNoZero(String[] field) {
        long count = 0;
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length(); col++) {
                count += field[row].charAt(col) == '.' && around('0', field, row, col) == 0 ? 1 : 0;
            }
        }
        return count;
    }

    /** Calls the student's method, always on the same object, and draws what it returns. */
    private String[] plant(String[] field) {
        int rows = field.length;
        int cols = field[0].length();
        Sign[][] signs = new Sign[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                char sign = field[row].charAt(col);
                signs[row][col] = sign == '.' ? new Empty() : new Bound(sign - '0');
            }
        }
        if (planter == null) {
            planter = student.construct();
        }
        Object returned = student.call(planter, "plant", rows, cols, signs);
        if (!(returned instanceof Sign[][] planted)) {
            throw Fault.wrong("plant returned %s instead of a field.", returned == null ? "null" : "another type");
        }
        if (planted.length != rows) {
            throw Fault.wrong("plant returned %d rows instead of %d.", planted.length, rows);
        }
        String[] answer = new String[rows];
        for (int row = 0; row < rows; row++) {
            if (planted[row] == null || planted[row].length != cols) {
                String found = planted[row] == null ? "is null" : "has " + planted[row].length + " cells";
                throw Fault.wrong("Row %d of your field %s, but should have %d cells.", row, found, cols);
            }
            answer[row] = drawn(planted[row]);
        }
        if (text(answer).matches("[?\n]+")) {
            throw Fault.wrong("plant returned a field in which every cell is null.");
        }
        return answer;
    }

    /** A {@code ?} stands for null, and a {@code #} for a flag whose bound is no digit. */
    private static String drawn(Sign[] row) {
        StringBuilder line = new StringBuilder();
        for (Sign sign : row) {
            if (sign == null) {
                line.append('?');
            } else if (sign.isBound()) {
                line.append(sign.getBound() >= 0 && sign.getBound() <= 9 ? (char) ('0' + sign.getBound()) : '#');
            } else {
                line.append(sign.isMine() ? '*' : '.');
            }
        }
        return line.toString();
    }

    private static String named(char sign) {
        return switch (sign) {
            case '?' -> "null";
            case '#' -> "a Bound below 0 or above 9";
            case '.' -> "Empty";
            default -> "Bound(" + sign + ")";
        };
    }

    private static int around(char sign, String[] field, int row, int col) {
        int count = 0;
        for (int r = Math.max(row - 1, 0); r <= row + 1 && r < field.length; r++) {
            for (int c = Math.max(col - 1, 0); c <= col + 1 && c < field[r].length(); c++) {
                count += field[r].charAt(c) == sign ? 1 : 0;
            }
        }
        return count;
    }

    private static long mines(String[] field) {
        return text(field).length() - text(field).replace("*", "").length();
    }

    private static String counted(long mines) {
        return mines + (mines == 1 ? " mine" : " mines");
    }

    /** The first two words are the size. */
    private static String[] rows(String input) {
        String[] words = input.strip().split("\\s+");
        return Arrays.copyOfRange(words, 2, words.length);
    }

    private static String asInput(String[] field) {
        return field.length + " " + field[0].length() + "\n" + text(field);
    }

    private static String asAnswer(String[] field) {
        return mines(field) + "\n" + text(field);
    }

    private static String text(String[] field) {
        return String.join("\n", field) + "\n";
    }
}
