import java.util.Arrays;

/** The written rules of takuzu, on a board of characters. Cells count from 1. */
final class TakuzuReferee {
    private final char[][] board;

    TakuzuReferee(int size) {
        board = new char[size][size];
        for (char[] row : board) {
            Arrays.fill(row, '.');
        }
    }

    /** Makes the move and returns null, or returns the rule that forbids it. */
    String play(int row, int column, String value) {
        if (!value.matches("[01]")) {
            return "only \"0\" and \"1\" are values";
        }
        char old = board[row - 1][column - 1];
        board[row - 1][column - 1] = value.charAt(0);
        String refusal = brokenRule("row " + row, rowText(row));
        if (refusal == null) {
            refusal = brokenRule("column " + column, columnText(column));
        }
        if (refusal != null) {
            board[row - 1][column - 1] = old;
        }
        return refusal;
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
        StringBuilder rows = new StringBuilder();
        for (char[] row : board) {
            rows.append('\u2551').append(row).append("\u2551\n");
        }
        String edge = "\u2550".repeat(board.length);
        return "\u2554" + edge + "\u2557\n" + rows + "\u255a" + edge + "\u255d";
    }

    private static String brokenRule(String name, String line) {
        if (line.contains("000") || line.contains("111")) {
            return name + " would be " + line + ", with three equal digits together";
        }
        if (!line.contains(".") && 2 * line.replace("0", "").length() != line.length()) {
            return name + " would be " + line + ", full but without as many zeros as ones";
        }
        return null;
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
        Arrays.setAll(values, i -> line.charAt(i) == '.' ? null : line.substring(i, i + 1));
        return values;
    }
}
