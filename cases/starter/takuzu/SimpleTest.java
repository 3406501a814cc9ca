import grading.TestRun;

/**
 * Tests your Takuzu. In this folder, run:
 *
 * <pre>
 * javac -encoding UTF-8 *.java
 * java SimpleTest
 * </pre>
 */
public class SimpleTest {
    /** The time limit, in seconds. Raise it while you step through your code with a debugger. */
    private static final int SECONDS = 10;
    private static final TestRun RUN = new TestRun(Takuzu.class, TakuzuDriver.class, SECONDS);

    public static void main(String[] args) {
        // To add a test, give its name, the size, and the moves. A move is written as the player types it.
        test("the example", 2, "1,1 0", "1,2 1", "2,2 0", "2,1 1");
        test("refused moves in a game", 2, "1,1 2", "1,1 1", "1,2 1", "2,1 1", "2,1 0", "1,2 0", "2,2 1");
        test("overwriting a cell", 2, "1,1 0", "1,1 1", "1,2 0", "1,2 1", "2,1 0", "2,1 0", "2,2 1");
        test("three in a row", 4, "1,1 0", "1,2 0", "1,3 0", "3,2 1", "3,4 1", "3,3 1");
        test("three in a column", 4, "1,1 1", "2,1 1", "3,1 1", "4,3 0", "3,3 0", "2,3 0");
        test("a full row needs as many zeros as ones", 4, "2,1 1", "2,2 1", "2,3 0", "2,4 1", "2,4 0");
        test("a full column needs as many zeros as ones", 4, "1,2 0", "2,2 0", "3,2 1", "4,2 0", "4,2 1");
        test("a whole game, with equal rows", 4,
                "1,1 0", "1,2 1", "1,3 1", "1,4 0", "2,1 0", "2,2 1", "2,3 1", "2,4 0", "3,1 0",
                "3,1 1", "3,2 0", "3,3 0", "3,4 1", "4,1 1", "4,2 0", "4,3 0", "4,4 1");
        RUN.finish();
    }

    /** Your class is compared with the rules after every move. If the last move fills the board, main plays too. */
    private static void test(String name, int size, String... moves) {
        if (size < 2 || size % 2 != 0 || moves.length == 0) {
            RUN.refuse(name, "it needs an even size, and at least one move.");
            return;
        }
        TakuzuReferee referee = new TakuzuReferee(size);
        for (String move : moves) {
            if (!isOnTheBoard(move, size) || referee.isFull()) {
                RUN.refuse(name, "\"" + move + "\" must be ROW,COLUMN DIGIT, on a board that is not yet full.");
                return;
            }
            String[] words = move.split("[, ]");
            referee.play(Integer.parseInt(words[0]), Integer.parseInt(words[1]), words[2]);
        }
        String typed = size + "\n" + String.join("\n", moves).replace(' ', '\n') + "\n";
        RUN.test("part 1: " + name, typed, "",
                "values", "triples", "balance", "overwrite", "methods", "drawing", "second-board");
        if (referee.isFull()) {
            RUN.test("part 2: " + name, typed, "", "game", "dialogue");
        }
    }

    private static boolean isOnTheBoard(String move, int size) {
        String[] words = move.split("[, ]");
        return move.matches("[1-9]\\d?,[1-9]\\d? \\d")
                && Integer.parseInt(words[0]) <= size
                && Integer.parseInt(words[1]) <= size;
    }
}
