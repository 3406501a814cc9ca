import grading.TestRun;

/**
 * Tests your DynamicManhattan. In this folder, run:
 *
 * <pre>
 * javac -encoding UTF-8 *.java
 * java SimpleTest
 * </pre>
 */
public class SimpleTest {
    /** The time limit, in seconds. Raise it while you step through your code with a debugger. */
    private static final int SECONDS = 10;
    private static final TestRun RUN = new TestRun(DynamicManhattan.class, ManhattanDriver.class, SECONDS);

    public static void main(String[] args) {
        // To add a test, give its name, the total of the best route, and the rows. A crossing is written north,west.
        test("the example", 13,
                "0,0 0,1 0,2",
                "2,0 9,4 5,3");
        test("one crossing", 0, "0,0");
        test("one row", 7, "0,0 0,3 0,4");
        test("one column", 8, "0,0", "2,0", "6,0");
        test("the richest first street is a bad choice", 10,
                "0,0 0,5",
                "1,0 2,9");
        test("the richest last street is a bad choice", 10,
                "0,0 0,9",
                "2,0 1,5");
        test("two crossings with the same numbers", 9,
                "0,0 0,3 0,3",
                "3,0 3,2 3,1");
        test("several best routes", 4,
                "0,0 0,1 0,1",
                "1,0 1,1 1,1",
                "1,0 1,1 1,1");
        test("more rows than columns", 24,
                "0,0 0,3 0,8",
                "7,0 1,2 1,1",
                "6,0 4,1 2,3",
                "1,0 5,2 3,5");
        RUN.finish();
    }

    /** Every route with that total is accepted. */
    private static void test(String name, long bestTotal, String... rows) {
        String city = String.join("\n", rows).replaceAll(" *, *", ",") + "\n";
        int cols = city.substring(0, city.indexOf('\n')).strip().split(" +").length;
        if (!city.lines().allMatch(row -> (row.strip() + " ").matches("(-?\\d{1,9},-?\\d{1,9} +){" + cols + "}"))) {
            RUN.refuse(name, "the rows must have equally many pairs north,west, with spaces between the pairs.");
            return;
        }
        String input = city.lines().count() + " " + cols + "\n" + city;
        RUN.test(name, input, String.valueOf(bestTotal), "legal", "best", "contract", "second-call");
    }
}
