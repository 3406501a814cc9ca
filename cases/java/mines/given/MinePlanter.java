/** Plants as many mines as the flags of a field allow. */
public interface MinePlanter {
    /** Returns the field with a {@link Mine} on as many empty cells as possible. */
    Sign[][] plant(int rows, int cols, Sign[][] field);

    /** Draws a field, one line a row. */
    static String toString(Sign[][] field) {
        StringBuilder drawing = new StringBuilder();
        for (Sign[] row : field) {
            for (Sign sign : row) {
                drawing.append(sign == null ? ' ' : sign.toChar());
            }
            drawing.append('\n');
        }
        return drawing.toString();
    }
}
