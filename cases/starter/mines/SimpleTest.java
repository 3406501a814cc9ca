import grading.TestRun;

/**
 * Tests your BNBMinePlanter. In this folder, run:
 *
 * <pre>
 * javac -encoding UTF-8 *.java
 * java SimpleTest
 * </pre>
 */
public class SimpleTest {
    /** The time limit, in seconds. Raise it while you step through your code with a debugger. */
    private static final int SECONDS = 10;
    private static final TestRun RUN = new TestRun(BNBMinePlanter.class, MinesDriver.class, SECONDS);

    public static void main(String[] args) {
        // To add a test, give its name, the most mines that fit, and the rows. A digit is a flag, and a dot is empty.
        test("the example", 3,
                "3.4..1",
                "2.21..",
                "888888");
        test("one empty cell", 1, ".");
        test("no mine fits", 0, ".0.");
        test("the first cell is a bad choice", 2,
                "1.1",
                ".8.");
        test("a flag also counts its diagonals", 2,
                "...",
                ".2.",
                "...");
        test("cells beside no flag", 4,
                "1.1..",
                ".....");
        test("more rows than columns", 5,
                "..",
                "1.",
                "..",
                ".2",
                "..",
                "..");
        test("flags that share their cells", 6,
                ".1...",
                "..2.1",
                "1....",
                "..3..");
        RUN.finish();
    }

    /** Every field with that many mines is accepted, as long as it obeys the flags. */
    private static void test(String name, int mostMines, String... rows) {
        String field = String.join("\n", rows).replace('-', '.') + "\n";
        int cols = field.indexOf('\n');
        if (cols == 0 || !field.lines().allMatch(row -> row.matches("[0-9.]{" + cols + "}"))) {
            RUN.refuse(name, "the rows must be equally long, and hold only digits and dots.");
            return;
        }
        String input = field.lines().count() + " " + cols + "\n" + field;
        RUN.test(name, input, String.valueOf(mostMines), "legal", "best", "contract", "second-call", "shapes");
    }
}
