import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

/**
 * A takuzu board that refuses illegal moves (part 1), and the dialogue that fills it (part 2).
 *
 * <p>The board obeys the rules at all times: it starts empty, and a move that breaks a rule is taken back.
 * So a move needs no check beyond its own row and column, and a full board is a solved one.
 *
 * <p>The methods count rows and columns from 1, as the exercise asks. The array counts from 0.
 */
public class Takuzu {
    private int size;
    /** The rows of the board. A cell holds "0" or "1", or null while it is empty. */
    private String[][] cells;

    public Takuzu(int size) {
        this.size = size;
        this.cells = new String[size][size];
    }

    public String getCell(int row, int column) {
        return cells[row - 1][column - 1];
    }

    public String[] getRow(int row) {
        // We return a copy, so that the caller cannot change the board without the checks of setCell.
        return cells[row - 1].clone();
    }

    public String[] getColumn(int column) {
        // A column takes one value from each row, from top to bottom.
        return Arrays.stream(cells).map(row -> row[column - 1]).toArray(String[]::new);
    }

    public boolean isEmpty(int row, int column) {
        return getCell(row, column) == null;
    }

    /** Whether no row has an empty cell left. */
    public boolean isCompleted() {
        return Arrays.stream(cells).noneMatch(row -> Arrays.asList(row).contains(null));
    }

    /**
     * Makes the move if the rules allow it, and returns whether they do. Making the move first and taking it
     * back when it is illegal is simpler than predicting what it would do.
     */
    public boolean setCell(int row, int column, String value) {
        // Strings are compared with equals: text that a Scanner has read is another object than a literal.
        if (!"0".equals(value) && !"1".equals(value)) {
            return false;
        }
        // The cell may already hold a digit, and a refused move must put that digit back.
        String old = getCell(row, column);
        cells[row - 1][column - 1] = value;
        boolean legal = isLegal(getRow(row)) && isLegal(getColumn(column));
        if (!legal) {
            cells[row - 1][column - 1] = old;
        }
        return legal;
    }

    /** Whether a row or a column obeys the rules, which are the same for both. */
    private boolean isLegal(String[] line) {
        // No three equal digits may stand next to each other. Three empty cells may.
        for (int i = 0; i + 2 < size; i++) {
            if (line[i] != null && line[i].equals(line[i + 1]) && line[i].equals(line[i + 2])) {
                return false;
            }
        }
        List<String> values = Arrays.asList(line);
        int zeros = Collections.frequency(values, "0");
        int ones = Collections.frequency(values, "1");
        // The exercise asks for as many zeros as ones only once the line is full.
        return values.contains(null) || zeros == ones;
    }

    /** Draws the board in a frame. Its characters are escapes, so that this file compiles in every encoding. */
    @Override
    public String toString() {
        String edge = "\u2550".repeat(size);
        StringBuilder text = new StringBuilder("\u2554" + edge + "\u2557\n");
        for (String[] row : cells) {
            text.append('\u2551');
            for (String value : row) {
                text.append(value == null ? "." : value);
            }
            text.append("\u2551\n");
        }
        return text + "\u255a" + edge + "\u255d";
    }

    public static void main(String[] args) {
        // One Scanner serves the whole game. A Scanner reads ahead, so a second one could miss input.
        Scanner in = new Scanner(System.in);
        System.out.println("Geef de grootte in:");
        Takuzu puzzle = new Takuzu(Integer.parseInt(in.nextLine()));
        while (!puzzle.isCompleted()) {
            System.out.println("Kies een vakje (rij,kolom).");
            String[] cell = in.nextLine().split(",");
            System.out.println("Kies een cijfer (0 of 1).");
            String value = in.nextLine();
            // A refused move gets no message: the player sees that the board has not changed.
            puzzle.setCell(Integer.parseInt(cell[0]), Integer.parseInt(cell[1]), value);
            System.out.println(puzzle);
        }
    }
}
