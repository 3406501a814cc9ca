import java.util.Arrays;

/** The written rules of takuzu, on a board of characters. Cells count from 1. */
final class TakuzuReferee {
    /**
     * What the rules say of a move.
     *
     * @param rule the rule that decides it, by the name of its check
     * @param refusal why it is forbidden, or null
     */
    record Ruling(String rule, String refusal) {
        boolean isLegal() {
            return refusal == null;
        }
    }

    /** In place of a rule, for a legal move on an empty cell that comes near none. */
    static final String ORDINARY = "ordinary";

    private final char[][] board;

    TakuzuReferee(int size) {
        board = new char[size][size];
        for (char[] row : board) {
            Arrays.fill(row, '.');
        }
    }

    /** Makes the move if it is legal. */
    Ruling play(int row, int column, String value) {
        if (!value.equals("0") && !value.equals("1")) {
            return new Ruling("values", "only \"0\" and \"1\" are values");
        }
        char old = board[row - 1][column - 1];
        board[row - 1][column - 1] = value.charAt(0);
        Ruling ruling = ruling("row " + row, rowText(row));
        Ruling ofColumn = ruling("column " + column, columnText(column));
        if (ruling.isLegal() && !ofColumn.rule.equals(ORDINARY)) {
            ruling = ofColumn;
        }
        if (!ruling.isLegal()) {
            board[row - 1][column - 1] = old;
        }
        return old == '.' ? ruling : new Ruling("overwrite", ruling.refusal);
    }

    String[] row(int row) {
        return values(rowText(row));
    }

    String[] column(int column) {
        return values(columnText(column));
    }

    boolean isFull() {
        return !drawing().contains(".");
    }

    String drawing() {
        return framed(board);
    }

    static String framed(char[][] board) {
        StringBuilder rows = new StringBuilder();
        for (char[] row : board) {
            rows.append('\u2551').append(row).append("\u2551\n");
        }
        String edge = "\u2550".repeat(board.length);
        return "\u2554" + edge + "\u2557\n" + rows + "\u255a" + edge + "\u255d";
    }

    private static Ruling ruling(String name, String line) {
        if (line.contains("000") || line.contains("111")) {
            return new Ruling("triples", name + " would be " + line + ", with three equal digits together");
        }
        int zeros = line.length() - line.replace("0", "").length();
        int ones = line.length() - line.replace("1", "").length();
        if (2 * Math.max(zeros, ones) <= line.length()) {
            return new Ruling(ORDINARY, null);
        }
        // The balance counts only once the line is full.
        String refusal = name + " would be " + line + ", full but without as many zeros as ones";
        return new Ruling("balance", line.contains(".") ? null : refusal);
    }

    private String rowText(int row) {
        return new String(board[row - 1]);
    }

    private String columnText(int column) {
        StringBuilder text = new StringBuilder();
        for (char[] row : board) {
            text.append(row[column - 1]);
        }
        return text.toString();
    }

    private static String[] values(String line) {
        String[] values = new String[line.length()];
        for (int i = 0; i < values.length; i++) {
            values[i] = line.charAt(i) == '.' ? null : line.substring(i, i + 1);
        }
        return values;
    }
}
