import java.util.ArrayList;
import java.util.List;

/** Branch and bound. No filling beats a mine on every undecided cell, so that is the upper bound. */
public class BNBMinePlanter implements MinePlanter {
    /** An empty cell, and the flags around it. */
    private record Cell(int row, int col, List<Sign> flags) {}

    private Sign[][] field;
    private List<Cell> cells;
    private Sign[][] best;
    private int bestMines;

    @Override
    public Sign[][] plant(int rows, int cols, Sign[][] field) {
        this.field = field;
        // The search counts down on copies, so that the flags of the answer keep their numbers.
        Sign[][] counters = copy(field);
        cells = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (field[row][col].isEmpty()) {
                    cells.add(new Cell(row, col, flagsAround(counters, row, col)));
                }
            }
        }
        bestMines = -1;
        branch(0, 0);
        return best;
    }

    private void branch(int next, int mines) {
        int upperBound = mines + cells.size() - next;
        if (upperBound <= bestMines) {
            return;
        }
        if (next == cells.size()) {
            if (mines > bestMines) {
                best = copy(field);
                bestMines = mines;
            }
            return;
        }
        Cell cell = cells.get(next);
        if (cell.flags.stream().noneMatch(Sign::saturated)) {
            field[cell.row][cell.col] = new Mine();
            cell.flags.forEach(Sign::decrement);
            branch(next + 1, mines + 1);
            cell.flags.forEach(Sign::increment);
            field[cell.row][cell.col] = new Empty();
        }
        branch(next + 1, mines);
    }

    private static List<Sign> flagsAround(Sign[][] field, int row, int col) {
        List<Sign> flags = new ArrayList<>();
        for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, field.length); r++) {
            for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, field[r].length); c++) {
                if (field[r][c].isBound()) {
                    flags.add(field[r][c]);
                }
            }
        }
        return flags;
    }

    private static Sign[][] copy(Sign[][] field) {
        Sign[][] copy = new Sign[field.length][field[0].length];
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                copy[row][col] = field[row][col].copy();
            }
        }
        return copy;
    }
}
