import java.util.LinkedList;
import java.util.List;

/**
 * Finds the richest route with dynamic programming.
 *
 * <p>The last street of a route to a crossing comes from the north or from the west. In a best route, the
 * part before that street is a best route to that neighbour: if a better one existed, we could swap it in.
 * So the best total of a crossing follows from the best totals of two neighbours. A table remembers each
 * total, which makes the work one step per crossing instead of one step per route.
 */
public class DynamicManhattan implements Manhattan {
    /** Lower than every real total, so a street that would come from outside the city is never chosen. */
    private static final long NO_STREET = Long.MIN_VALUE;

    private Crossing[][] grid;
    /** For each crossing, the most attractions on any route from the start to that crossing. */
    private long[][] table;

    @Override
    public List<Crossing> findRoute(Crossing[][] grid) {
        this.grid = grid;
        int rows = grid.length;
        int cols = grid[0].length;
        table = new long[rows][cols];
        // In reading order, the northern and the western neighbour of a crossing are filled in before it.
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                table[row][col] = best(row, col);
            }
        }
        return routeTo(rows - 1, cols - 1);
    }

    /** The recurrence: the start scores 0, and every other crossing takes the better of its two ways in. */
    private long best(int row, int col) {
        if (row == 0 && col == 0) {
            return 0;
        }
        return Math.max(fromNorth(row, col), fromWest(row, col));
    }

    /** The best total of the routes that reach this crossing from the north. */
    private long fromNorth(int row, int col) {
        return row == 0 ? NO_STREET : table[row - 1][col] + grid[row][col].north();
    }

    /** The best total of the routes that reach this crossing from the west. */
    private long fromWest(int row, int col) {
        return col == 0 ? NO_STREET : table[row][col - 1] + grid[row][col].west();
    }

    /**
     * Traces a best route back from this crossing to the start. The table holds only totals, so at each
     * crossing we compare the two ways in once more, and step back along the one that gave the total.
     */
    private List<Crossing> routeTo(int row, int col) {
        LinkedList<Crossing> route = new LinkedList<>();
        while (row > 0 || col > 0) {
            // We meet the crossings from last to first, so each one goes to the front of the list.
            route.addFirst(grid[row][col]);
            // On a tie both ways are right. Choosing north gives the route that goes east as early as it can.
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
