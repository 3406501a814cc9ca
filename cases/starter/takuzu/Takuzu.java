/** Rows and columns count from 1. */
public class Takuzu {
    /** Makes an empty board with this many rows and columns. */
    public Takuzu(int size) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the value of a cell, or null if the cell is empty. */
    public String getCell(int row, int column) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the values of a row, from left to right. */
    public String[] getRow(int row) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the values of a column, from top to bottom. */
    public String[] getColumn(int column) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Tells whether a cell is empty. */
    public boolean isEmpty(int row, int column) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Tells whether the board is full. */
    public boolean isCompleted() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Makes the move if the rules allow it, and tells whether they did. */
    public boolean setCell(int row, int column, String value) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Draws the board in its frame. */
    @Override
    public String toString() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Part 2: plays a game. */
    public static void main(String[] args) {
        throw new UnsupportedOperationException("not written yet");
    }
}
