import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

/** A takuzu board that refuses illegal moves, and the dialogue that fills it. Cells count from 1. */
public class Takuzu {
    private int size;
    private String[][] cells;

    public Takuzu(int size) {
        this.size = size;
        this.cells = new String[size][size];
    }

    public String getCell(int row, int column) {
        return cells[row - 1][column - 1];
    }

    public String[] getRow(int row) {
        return cells[row - 1].clone();
    }

    public String[] getColumn(int column) {
        return Arrays.stream(cells).map(row -> row[column - 1]).toArray(String[]::new);
    }

    public boolean isEmpty(int row, int column) {
        return getCell(row, column) == null;
    }

    public boolean isCompleted() {
        return Arrays.stream(cells).noneMatch(row -> Arrays.asList(row).contains(null));
    }

    /** Tries the move and takes it back if it breaks a rule. Only its own row and column can do so. */
    public boolean setCell(int row, int column, String value) {
        if (!"0".equals(value) && !"1".equals(value)) {
            return false;
        }
        String old = getCell(row, column);
        cells[row - 1][column - 1] = value;
        boolean legal = isLegal(getRow(row)) && isLegal(getColumn(column));
        if (!legal) {
            cells[row - 1][column - 1] = old;
        }
        return legal;
    }

    private boolean isLegal(String[] line) {
        for (int i = 0; i + 2 < size; i++) {
            if (line[i] != null && line[i].equals(line[i + 1]) && line[i].equals(line[i + 2])) {
                return false;
            }
        }
        List<String> values = Arrays.asList(line);
        int zeros = Collections.frequency(values, "0");
        int ones = Collections.frequency(values, "1");
        return values.contains(null) || zeros == ones;
    }

    /** The frame is written with escapes, so that this file compiles in every encoding. */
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
        Scanner in = new Scanner(System.in);
        System.out.println("Geef de grootte in:");
        Takuzu puzzle = new Takuzu(Integer.parseInt(in.nextLine()));
        while (!puzzle.isCompleted()) {
            System.out.println("Kies een vakje (rij,kolom).");
            String[] cell = in.nextLine().split(",");
            System.out.println("Kies een cijfer (0 of 1).");
            String value = in.nextLine();
            puzzle.setCell(Integer.parseInt(cell[0]), Integer.parseInt(cell[1]), value);
            System.out.println(puzzle);
        }
    }
}
