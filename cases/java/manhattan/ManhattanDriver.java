import grading.Driver;
import grading.Fault;
import grading.SecondCall;
import grading.Student;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Judges DynamicManhattan. The checks are:
 *
 * <ul>
 *   <li>{@code legal}: the list is a route from corner to corner, in order and with both ends;
 *   <li>{@code best}: the route is a best one, also if the list runs backwards or lacks its start or end;
 *   <li>{@code contract}: the class implements Manhattan, and leaves the grid as it was;
 *   <li>{@code second-call}: the same object also solves another city afterwards.
 * </ul>
 */
public final class ManhattanDriver implements Driver {
    private final Student student = new Student(this, "DynamicManhattan");
    private Object finder;

    /** The only use of Crossing's members: adapt it if the course's record has another order. */
    static Crossing crossing(int north, int west) {
        return new Crossing(north, west);
    }

    /** Makes a program of the student's class: it reads a city, and prints the total and the route. */
    public static void main(String[] args) throws IOException {
        ManhattanCity city = new ManhattanCity(new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
        PrintStream out = System.out;
        System.setOut(System.err);
        out.print(city.locate(new ManhattanDriver().findRoute(city.grid())).text());
    }

    @Override
    public void judge(String check, String input, String best) throws InterruptedException {
        ManhattanCity city = new ManhattanCity(input);
        switch (check) {
            case "legal" -> city.locate(findRoute(city.grid()));
            case "best" -> requireBest(city, Long.parseLong(best));
            case "contract" -> requireContract(city);
            case "second-call" -> callTwice(city, input);
            default -> throw new IllegalArgumentException("there is no check " + check);
        }
    }

    private void requireBest(ManhattanCity city, long best) {
        ManhattanCity.Walk walk = walkThatIsMeant(city, findRoute(city.grid()));
        if (walk.total() > best) {
            throw Fault.unclear("the case says that " + best + " is the best, but a route scores " + walk.total());
        }
        if (walk.total() < best) {
            throw Fault.wrong("Your route passes %d attraction%s, and the best one passes %d.",
                    walk.total(), walk.total() == 1 ? "" : "s", best).showing(walk.text(), "");
        }
    }

    private void requireContract(ManhattanCity city) {
        Crossing[][] grid = city.grid();
        if (findRoute(grid).isEmpty()) {
            throw Fault.wrong("findRoute returned an empty list instead of a route.");
        }
        student.requireInterface(Manhattan.class);
        Crossing[][] before = city.grid();
        for (int row = 0; row < grid.length; row++) {
            if (!Arrays.equals(grid[row], before[row])) {
                throw Fault.wrong("findRoute changed the grid in row %d, and the exercise forbids that.", row);
            }
        }
    }

    /** The second city has the same size, and its only best route ends with another step than the first answer. */
    private void callTwice(ManhattanCity city, String input) throws InterruptedException {
        ManhattanCity.Walk first = walkThatIsMeant(city, findRoute(city.grid()));
        String other = city.withRichEdge(first.before() == null || first.before().row() == first.row());
        long best = 2L * (first.row() + first.col());
        SecondCall later = new SecondCall(this, "findRoute", "best", input);
        later.judge(other, best, () -> requireBest(new ManhattanCity(other), best));
    }

    /** A list that runs backwards or stops short fails {@code legal}, and must not cost the other checks too. */
    private static ManhattanCity.Walk walkThatIsMeant(ManhattanCity city, List<Object> route) {
        try {
            return city.locate(route);
        } catch (Fault asWritten) {
            List<Object> backwards = new ArrayList<>(route);
            Collections.reverse(backwards);
            ManhattanCity.Walk best = null;
            for (List<Object> reading : List.of(route, backwards)) {
                for (List<Object> whole : city.completions(reading)) {
                    try {
                        best = ManhattanCity.Walk.richer(best, city.locate(whole));
                    } catch (Fault noRoute) {
                        // Another reading may fit.
                    }
                }
            }
            if (best == null) {
                throw asWritten;
            }
            return best;
        }
    }

    /** Calls the student's method, always on the same object. */
    private List<Object> findRoute(Crossing[][] grid) {
        if (finder == null) {
            finder = student.construct();
        }
        Object returned = student.call(finder, "findRoute", (Object) grid);
        if (!(returned instanceof List<?> route)) {
            throw Fault.wrong("findRoute returned %s instead of a list.", returned == null ? "null" : "another type");
        }
        return new ArrayList<>(route);
    }
}
