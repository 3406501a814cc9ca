import java.util.ArrayList;
import java.util.List;

/**
 * Plants the most mines with branch and bound.
 *
 * <p>Branch: the search decides the empty cells one by one, in reading order. It tries each cell first with
 * a mine, if the flags around it allow one, and then without. That alone would visit every legal filling.
 *
 * <p>Bound: at best, every undecided cell still gets a mine. If even that would not beat the best filling
 * found so far, the search turns back. This is safe because the bound is never too low: the fillings that
 * are skipped cannot have more mines than the one that we already have.
 *
 * <p>Only a filling with more mines replaces the best one, so of several fullest fields the first is kept.
 */
public class BNBMinePlanter implements MinePlanter {
    /** An empty cell, and the flags around it. */
    private record Cell(int row, int col, List<Sign> flags) {}

    /** The field with the mines of the cells that are decided so far. */
    private Sign[][] field;
    /** The cells to decide, in the order of the search. */
    private List<Cell> cells;
    /** The fullest filling found so far, and its number of mines. */
    private Sign[][] best;
    private int bestMines;

    @Override
    public Sign[][] plant(int rows, int cols, Sign[][] field) {
        this.field = field;
        // Each flag counts down how many more mines it allows. The search does that on copies of the
        // flags, because the flags in the answer must keep their numbers.
        Sign[][] counters = copy(field);
        cells = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (field[row][col].isEmpty()) {
                    cells.add(new Cell(row, col, flagsAround(counters, row, col)));
                }
            }
        }
        // Starting below 0 lets the first filling win, even if it has no mine at all.
        bestMines = -1;
        branch(0, 0);
        return best;
    }

    /**
     * Tries every way to decide the cells from index {@code next} on, when the cells before it hold
     * {@code mines} mines. It leaves the field and the flags as it found them.
     */
    private void branch(int next, int mines) {
        // The mines planted so far, plus one for each undecided cell.
        int upperBound = mines + cells.size() - next;
        if (upperBound <= bestMines) {
            return;
        }
        if (next == cells.size()) {
            // Every cell is decided. We keep a copy, because the search goes on changing the field.
            if (mines > bestMines) {
                best = copy(field);
                bestMines = mines;
            }
            return;
        }
        Cell cell = cells.get(next);
        // First choice: a mine. Trying it first finds full fields early, and then the bound prunes more.
        // A saturated flag has counted down to 0, and allows no further mine.
        if (cell.flags.stream().noneMatch(Sign::saturated)) {
            field[cell.row][cell.col] = new Mine();
            cell.flags.forEach(Sign::decrement);
            branch(next + 1, mines + 1);
            // Backtrack: take the mine away, and give the flags their room back.
            cell.flags.forEach(Sign::increment);
            field[cell.row][cell.col] = new Empty();
        }
        // Second choice: no mine. That is always legal, because a flag sets only a maximum.
        branch(next + 1, mines);
    }

    /** The flags among the eight neighbours of an empty cell. At the edge of the field there are fewer. */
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

    /** A deep copy, which shares no row and no sign with the original. */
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
