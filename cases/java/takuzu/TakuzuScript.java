import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * What a player types in one game.
 *
 * @param hasLiterals whether each value is the very object that a string literal is, so that {@code ==} works on it
 */
record TakuzuScript(int size, List<TakuzuScript.Move> moves, boolean hasLiterals) {
    record Move(int row, int column, String value) {}

    private static final int MOVES_ON_A_LINE = 10;

    static TakuzuScript parse(String input) {
        return parse(input, false);
    }

    static TakuzuScript parse(String input, boolean hasLiterals) {
        StringTokenizer words = new StringTokenizer(input, ", \t\r\n");
        int size = Integer.parseInt(words.nextToken());
        List<Move> moves = new ArrayList<>();
        while (words.hasMoreTokens()) {
            int row = Integer.parseInt(words.nextToken());
            int column = Integer.parseInt(words.nextToken());
            String value = words.nextToken();
            moves.add(new Move(row, column, hasLiterals ? value.intern() : value));
        }
        return new TakuzuScript(size, moves, hasLiterals);
    }

    /** The script for a reader, with several moves on a line. */
    String text() {
        StringBuilder text = new StringBuilder("size " + size);
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            text.append(i % MOVES_ON_A_LINE == 0 ? "\n" : "   ");
            text.append(move.row).append(',').append(move.column).append(' ').append(move.value);
        }
        return text.toString();
    }
}
