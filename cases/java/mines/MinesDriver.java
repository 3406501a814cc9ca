import grading.Fault;
import grading.Student;
import java.util.Scanner;

/**
 * Turns BNBMinePlanter into a program that reads a field and prints the count and the planted field.
 * It judges all that the exercise asks of the method, except that no more mines fit.
 */
public final class MinesDriver {
    /** It has one right answer, and fewer mines than what a careless planter remembers. */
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

        // Comparing with a new planter keeps the student's other mistakes out of this verdict.
        String asFirstCall = outcome(newPlanter(), SMALL_FIELD);
        MinePlanter planter = newPlanter();
        String planted = plant(planter, field);
        String asSecondCall = outcome(planter, SMALL_FIELD);
        if (!asSecondCall.equals(asFirstCall)) {
            throw Fault.wrong(
                    "a second call of plant on the same object goes wrong, so reset its fields in plant."
                            + " On the field %s: %s",
                    String.join("/", SMALL_FIELD), asSecondCall);
        }
        System.out.println(planted.chars().filter(sign -> sign == '*').count());
        System.out.println(planted);
    }

    private static MinePlanter newPlanter() {
        return Student.call("new BNBMinePlanter()", MinesDriver::construct);
    }

    /** Outside a lambda, javac says plainly that a class lacks the interface. */
    private static MinePlanter construct() {
        return new BNBMinePlanter();
    }

    private static String outcome(MinePlanter planter, String[] field) {
        try {
            return "plant returned " + plant(planter, field).replace('\n', '/');
        } catch (Fault fault) {
            return fault.getMessage();
        }
    }

    /** The planter's answer as lines of text, if it is legal. */
    private static String plant(MinePlanter planter, String[] field) {
        int rows = field.length;
        int cols = field[0].length();
        Sign[][] signs = new Sign[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                char sign = field[row].charAt(col);
                signs[row][col] = sign == '.' ? new Empty() : new Bound(sign - '0');
            }
        }
        Sign[][] planted = Student.call("plant", () -> planter.plant(rows, cols, signs));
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
                int mines = minesAround(field, row, col);
                if (bound >= 0 && mines > bound) {
                    throw Fault.wrong("illegal %d %d: the flag at row %1$d, column %2$d allows %d and has %d",
                            row, col, bound, mines);
                }
            }
        }
    }

    private static int minesAround(String[] field, int row, int col) {
        int mines = 0;
        for (int r = Math.max(row - 1, 0); r <= row + 1 && r < field.length; r++) {
            for (int c = Math.max(col - 1, 0); c <= col + 1 && c < field[r].length(); c++) {
                mines += field[r].charAt(c) == '*' ? 1 : 0;
            }
        }
        return mines;
    }
}
