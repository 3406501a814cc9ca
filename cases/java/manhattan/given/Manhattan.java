import java.util.List;

/** Finds the walk east and south that passes the most attractions. */
public interface Manhattan {
    /** Returns the crossings of a best route, from grid[0][0] to the far corner. The grid must not change. */
    List<Crossing> findRoute(Crossing[][] grid);
}
