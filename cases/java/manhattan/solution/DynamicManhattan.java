import java.util.LinkedList;
import java.util.List;

/** Dynamic programming: a best route to a crossing extends a best route to its northern or western neighbour. */
public class DynamicManhattan implements Manhattan {
    private static final long NO_STREET = Long.MIN_VALUE;

    private Crossing[][] grid;
    private long[][] table;

    @Override
    public List<Crossing> findRoute(Crossing[][] grid) {
        this.grid = grid;
        int rows = grid.length;
        int cols = grid[0].length;
        table = new long[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                table[row][col] = best(row, col);
            }
        }
        return routeTo(rows - 1, cols - 1);
    }

    /** The most attractions on a route to this crossing. */
    private long best(int row, int col) {
        return row + col == 0 ? 0 : Math.max(fromNorth(row, col), fromWest(row, col));
    }

    private long fromNorth(int row, int col) {
        return row == 0 ? NO_STREET : table[row - 1][col] + grid[row][col].north();
    }

    private long fromWest(int row, int col) {
        return col == 0 ? NO_STREET : table[row][col - 1] + grid[row][col].west();
    }

    private List<Crossing> routeTo(int row, int col) {
        LinkedList<Crossing> route = new LinkedList<>();
        while (row > 0 || col > 0) {
            route.addFirst(grid[row][col]);
            if (fromNorth(row, col) >= fromWest(row, col)) {
                row--;
            } else {
                col--;
            }
        }
        route.addFirst(grid[0][0]);
        return route;
    }
}
