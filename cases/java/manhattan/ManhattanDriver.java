import grading.Fault;
import grading.SecondCall;
import grading.Student;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;

/**
 * Turns DynamicManhattan into a program that reads a city and prints the total and the route. It
 * judges all that the exercise asks of the method, except that no route is better.
 *
 * <p>Records with the same numbers are equal, so a list of them can stand for several routes. Dynamic
 * programming over the list finds the best of those: it is a best route if any of them is.
 */
public final class ManhattanDriver {
    /** A route up to a crossing. */
    private record Walk(int row, int col, long total, Walk before) {}

    private static final int LONGEST_ROUTE_SHOWN = 100;

    private final int rows;
    private final int cols;
    private final int[][] north;
    private final int[][] west;

    private ManhattanDriver(Scanner in) {
        in.useDelimiter("[\\s,]+");
        rows = Integer.parseInt(in.next());
        cols = Integer.parseInt(in.next());
        north = new int[rows][cols];
        west = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                north[row][col] = Integer.parseInt(in.next());
                west[row][col] = Integer.parseInt(in.next());
            }
        }
    }

    public static void main(String[] args) {
        Student.interceptOutput();
        ManhattanDriver city = new ManhattanDriver(new Scanner(System.in));
        Manhattan finder = Student.call("new DynamicManhattan()", ManhattanDriver::construct);
        List<Crossing> route = city.askRoute(finder);
        Walk whole;
        try {
            whole = city.locate(route);
            if (SecondCall.isWanted(args)) {
                city.callAgain(finder, whole.before == null || whole.before.row == whole.row);
            }
        } catch (Fault fault) {
            route.stream().limit(LONGEST_ROUTE_SHOWN).forEach(System.out::println);
            throw fault;
        }
        StringBuilder positions = new StringBuilder();
        for (Walk walk = whole; walk != null; walk = walk.before) {
            positions.insert(0, walk.row + " " + walk.col + "\n");
        }
        System.out.print(whole.total + "\n" + positions);
    }

    /**
     * Asks for a city of the same size, whose streets score 1, but 2 along one way round its edge. That
     * way is the only best route, and it ends with another step than the first answer did.
     */
    private void callAgain(Manhattan finder, boolean endSouthwards) {
        StringBuilder input = new StringBuilder(rows + " " + cols + "\n");
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                input.append(row == 0 ? 0 : col == (endSouthwards ? cols - 1 : 0) ? 2 : 1).append(',');
                input.append(col == 0 ? 0 : row == (endSouthwards ? 0 : rows - 1) ? 2 : 1);
                input.append(col + 1 < cols ? ' ' : '\n');
            }
        }
        ManhattanDriver other = new ManhattanDriver(new Scanner(input.toString()));
        SecondCall.judge(ManhattanDriver.class, "findRoute", input.toString(), 2L * (rows + cols - 2),
                () -> other.locate(other.askRoute(finder)).total);
    }

    /** The only use of Crossing's members: adapt it if the course's record has another order. */
    private Crossing crossing(int row, int col) {
        return new Crossing(north[row][col], west[row][col]);
    }

    private Crossing[][] grid() {
        Crossing[][] grid = new Crossing[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                grid[row][col] = crossing(row, col);
            }
        }
        return grid;
    }

    /** Outside a lambda, javac says plainly that a class lacks the interface. */
    private static Manhattan construct() {
        return new DynamicManhattan();
    }

    private List<Crossing> askRoute(Manhattan finder) {
        Crossing[][] grid = grid();
        List<Crossing> route = Student.call("findRoute", () -> finder.findRoute(grid));
        if (!Arrays.deepEquals(grid, grid())) {
            throw Fault.wrong("findRoute changed the grid, which the exercise forbids");
        }
        if (route == null) {
            throw Fault.wrong("findRoute returned null instead of a list");
        }
        return new ArrayList<>(route);
    }

    /** The best walk whose crossings equal those of the route. */
    private Walk locate(List<Crossing> route) {
        if (route.size() != rows + cols - 1) {
            throw Fault.wrong("the route has %d crossings, but with both ends it must have %d",
                    route.size(), rows + cols - 1);
        }
        if (!crossing(0, 0).equals(route.get(0))) {
            throw Fault.wrong("the route must start at grid[0][0], but starts at %s", route.get(0));
        }
        Map<Integer, Walk> byRow = Map.of(0, new Walk(0, 0, 0, null));
        for (int step = 1; step < route.size(); step++) {
            // The rows come in order, so a tie goes to the walk from the north, as it does in the goldens.
            Map<Integer, Walk> next = new TreeMap<>();
            for (Walk walk : byRow.values()) {
                for (Walk longer : extensions(walk)) {
                    if (crossing(longer.row, longer.col).equals(route.get(step))) {
                        next.merge(longer.row, longer, (a, b) -> a.total >= b.total ? a : b);
                    }
                }
            }
            if (next.isEmpty()) {
                throw Fault.wrong("element %d of the route, %s, is not one street east or south of element %d",
                        step, route.get(step), step - 1);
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
}
