import java.util.List;

public class DynamicManhattan implements Manhattan {
    /** Returns the crossings of a route with the most attractions, from the first to the last. */
    @Override
    public List<Crossing> findRoute(Crossing[][] grid) {
        throw new UnsupportedOperationException("not written yet");
    }
}
