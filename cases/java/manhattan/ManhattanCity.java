import grading.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.TreeMap;

/**
 * A city, which finds the route that a list of crossings stands for.
 *
 * <p>Records with the same numbers are equal, so one list can stand for several routes. Dynamic
 * programming over the list finds the best of those: the list is a best route if any of them is.
 */
final class ManhattanCity {
    /** A route up to a crossing. */
    record Walk(int row, int col, long total, Walk before) {
        /** The one with the higher total. The first may be null. */
        static Walk richer(Walk one, Walk other) {
            return one != null && one.total >= other.total ? one : other;
        }

        /** The total, and then the row and column of each crossing. */
        String text() {
            StringBuilder positions = new StringBuilder();
            for (Walk walk = this; walk != null; walk = walk.before) {
                positions.insert(0, walk.row + " " + walk.col + "\n");
            }
            return total + "\n" + positions;
        }
    }

    private static final int LONGEST_ROUTE_SHOWN = 100;

    private final int rows;
    private final int cols;
    private final int[][] north;
    private final int[][] west;

    ManhattanCity(String input) {
        StringTokenizer numbers = new StringTokenizer(input, ", \t\r\n");
        rows = Integer.parseInt(numbers.nextToken());
        cols = Integer.parseInt(numbers.nextToken());
        north = new int[rows][cols];
        west = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                north[row][col] = Integer.parseInt(numbers.nextToken());
                west[row][col] = Integer.parseInt(numbers.nextToken());
            }
        }
    }

    /** A new grid, which the student's code cannot use to change this city. */
    Crossing[][] grid() {
        Crossing[][] grid = new Crossing[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                grid[row][col] = crossing(row, col);
            }
        }
        return grid;
    }

    /** The input for a city of this size whose streets score 1, but 2 along one way round its edge. */
    String withRichEdge(boolean eastFirst) {
        int richRow = eastFirst ? 0 : rows - 1;
        int richCol = eastFirst ? cols - 1 : 0;
        StringBuilder input = new StringBuilder(rows + " " + cols + "\n");
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                int fromNorth = col == richCol ? 2 : 1;
                int fromWest = row == richRow ? 2 : 1;
                input.append(row == 0 ? 0 : fromNorth).append(',').append(col == 0 ? 0 : fromWest);
                input.append(col + 1 < cols ? ' ' : '\n');
            }
        }
        return input.toString();
    }

    /**
     * The whole routes that an incomplete list may stand for. Tracing a route back often leaves out the last
     * crossing, or stops at the top row or the left column, and sometimes adds the start after that. So we try
     * the list with and without an added end, with and without its first element, and reach it along either border.
     */
    List<List<Object>> completions(List<Object> route) {
        List<Object> withEnd = new ArrayList<>(route);
        withEnd.add(crossing(rows - 1, cols - 1));
        List<List<Object>> completions = new ArrayList<>();
        List<Object> withoutFirst = route.subList(Math.min(1, route.size()), route.size());
        for (List<Object> tail : List.of(route, withEnd, withoutFirst, withEnd.subList(1, withEnd.size()))) {
            int missing = rows + cols - 1 - tail.size();
            // A list of at most one crossing shows no route, so it may lack only one more.
            if (missing >= 0 && (missing <= 1 || route.size() > 1)) {
                completions.add(afterBorder(Math.min(missing, cols), true, tail));
                completions.add(afterBorder(Math.min(missing, rows), false, tail));
            }
        }
        return completions;
    }

    /** The first crossings of the top row or of the left column, and then the tail. */
    private List<Object> afterBorder(int length, boolean isTopRow, List<Object> tail) {
        List<Object> route = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            route.add(isTopRow ? crossing(0, i) : crossing(i, 0));
        }
        route.addAll(tail);
        return route;
    }

    /** The best walk whose crossings equal those of the route. Throws a Fault if there is none. */
    Walk locate(List<Object> route) {
        if (route.size() != rows + cols - 1) {
            throw shown(route, Fault.wrong("Your route has %d crossings, but with both ends it must have %d.",
                    route.size(), rows + cols - 1));
        }
        if (!crossing(0, 0).equals(route.get(0))) {
            throw shown(route, Fault.wrong("Your route must start at grid[0][0], but starts at %s.", route.get(0)));
        }
        // After a given number of steps, a walk's row fixes its column. So we keep the best walk for each row.
        Map<Integer, Walk> byRow = Map.of(0, new Walk(0, 0, 0, null));
        for (int step = 1; step < route.size(); step++) {
            Map<Integer, Walk> next = new TreeMap<>();
            for (Walk walk : byRow.values()) {
                for (Walk longer : extensions(walk)) {
                    if (crossing(longer.row, longer.col).equals(route.get(step))) {
                        next.put(longer.row, Walk.richer(next.get(longer.row), longer));
                    }
                }
            }
            if (next.isEmpty()) {
                throw shown(route, Fault.wrong(
                        "Element %d of your route, %s, is not one street east or south of element %d.",
                        step, route.get(step), step - 1));
            }
            byRow = next;
        }
        return byRow.get(rows - 1);
    }

    private List<Walk> extensions(Walk walk) {
        List<Walk> longer = new ArrayList<>();
        if (walk.col + 1 < cols) {
            longer.add(new Walk(walk.row, walk.col + 1, walk.total + west[walk.row][walk.col + 1], walk));
        }
        if (walk.row + 1 < rows) {
            longer.add(new Walk(walk.row + 1, walk.col, walk.total + north[walk.row + 1][walk.col], walk));
        }
        return longer;
    }

    private Crossing crossing(int row, int col) {
        return ManhattanDriver.crossing(north[row][col], west[row][col]);
    }

    private static Fault shown(List<Object> route, Fault fault) {
        StringBuilder list = new StringBuilder();
        for (Object element : route.subList(0, Math.min(route.size(), LONGEST_ROUTE_SHOWN))) {
            list.append(element).append('\n');
        }
        return fault.showing(list.toString(), "");
    }
}
