import grading.Fault;
import grading.SecondCall;
import grading.Student;
import java.util.Scanner;

/**
 * Turns BNBMinePlanter into a program that reads a field and prints the count and the planted field.
 * It judges all that the exercise asks of the method, except that no more mines fit.
 */
public final class MinesDriver {
    private static final String[] SMALL_FIELD = {".8", "88"};

    private MinesDriver() {}

    public static void main(String[] args) {
        Student.interceptOutput();
        Scanner in = new Scanner(System.in);
        String[] field = new String[in.nextInt()];
        in.nextInt();
        for (int row = 0; row < field.length; row++) {
            field[row] = in.next();
        }

        MinePlanter planter = Student.call("new BNBMinePlanter()", MinesDriver::construct);
        Sign[][] answer = plant(planter, field);
        String drawing = drawing(answer);
        try {
            String planted = legalText(field, answer);
            if (SecondCall.isWanted(args)) {
                callAgain(planter, otherField(field));
                callAgain(planter, SMALL_FIELD);
            }
            System.out.print(mines(planted) + "\n" + planted + "\n");
        } catch (Fault fault) {
            System.out.print(drawing);
            throw fault;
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
                line[col] = cell == first || cell == last ? '.' : isAroundLast && flags.charAt(cell) == '.' ? '0' : '8';
            }
            other[row] = new String(line);
        }
        return other;
    }

    /** With flags of 0 and 8 alone, the best answer has a mine on each empty cell that is beside no 0. */
    private static void callAgain(MinePlanter planter, String[] field) {
        int best = 0;
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length(); col++) {
                best += field[row].charAt(col) == '.' && around('0', field, row, col) == 0 ? 1 : 0;
            }
        }
        String input = field.length + " " + field[0].length() + "\n" + String.join("\n", field) + "\n";
        SecondCall.judge(MinesDriver.class, "plant", input, best, () -> mines(legalText(field, plant(planter, field))));
    }

    private static long mines(String planted) {
        return planted.chars().filter(sign -> sign == '*').count();
    }

    /** Outside a lambda, javac says plainly that a class lacks the interface. */
    private static MinePlanter construct() {
        return new BNBMinePlanter();
    }

    private static Sign[][] plant(MinePlanter planter, String[] field) {
        int rows = field.length;
        int cols = field[0].length();
        Sign[][] signs = new Sign[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                char sign = field[row].charAt(col);
                signs[row][col] = sign == '.' ? new Empty() : new Bound(sign - '0');
            }
        }
        return Student.call("plant", () -> planter.plant(rows, cols, signs));
    }

    /** Whatever came back, for the feedback. */
    private static String drawing(Sign[][] planted) {
        StringBuilder text = new StringBuilder();
        for (Sign[] row : planted == null ? new Sign[0][] : planted) {
            for (Sign sign : row == null ? new Sign[0] : row) {
                text.append(sign == null ? '?' : sign.isEmpty() ? '.' : sign.toChar());
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** The answer as lines of text, if it is legal. */
    private static String legalText(String[] field, Sign[][] planted) {
        int rows = field.length;
        int cols = field[0].length();
        requireSize(planted, rows, cols);
        String[] lines = new String[rows];
        for (int row = 0; row < rows; row++) {
            char[] line = new char[cols];
            for (int col = 0; col < cols; col++) {
                line[col] = character(field[row].charAt(col), planted[row][col], row, col);
            }
            lines[row] = new String(line);
        }
        requireLegal(lines);
        return String.join("\n", lines);
    }

    private static void requireSize(Sign[][] planted, int rows, int cols) {
        if (planted == null) {
            throw Fault.wrong("plant returned null instead of a field");
        }
        if (planted.length != rows) {
            throw Fault.wrong("plant returned %d rows instead of %d", planted.length, rows);
        }
        for (int row = 0; row < rows; row++) {
            if (planted[row] == null || planted[row].length != cols) {
                String found = planted[row] == null ? "is null" : "has " + planted[row].length + " cells";
                throw Fault.wrong("row %d of the result %s, but should have %d cells", row, found, cols);
            }
        }
    }

    /** The character for a returned sign, if that sign may stand where {@code given} stood. */
    private static char character(char given, Sign sign, int row, int col) {
        if (sign != null && given == '.' && !sign.isBound()) {
            return sign.isMine() ? '*' : '.';
        }
        if (sign != null && given != '.' && sign.isBound() && sign.getBound() == given - '0') {
            return given;
        }
        String was = given == '.' ? "Empty" : "Bound(" + given + ")";
        throw Fault.wrong("changed %d %d: the cell at row %1$d, column %2$d was %s and came back as %s",
                row, col, was, describe(sign));
    }

    private static String describe(Sign sign) {
        if (sign == null) {
            return "null";
        }
        return sign.isBound() ? "Bound(" + sign.getBound() + ")" : sign.getClass().getSimpleName();
    }

    private static void requireLegal(String[] field) {
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length(); col++) {
                int bound = Character.digit(field[row].charAt(col), 10);
                int mines = around('*', field, row, col);
                if (bound >= 0 && mines > bound) {
                    throw Fault.wrong("illegal %d %d: the flag at row %1$d, column %2$d allows %d and has %d",
                            row, col, bound, mines);
                }
            }
        }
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
}
