/** A cell with a mine on it. All mines are equal. */
public class Mine extends Sign {
    @Override
    public boolean isMine() {
        return true;
    }

    @Override
    public char toChar() {
        return '*';
    }

    @Override
    public Sign copy() {
        return new Mine();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Mine;
    }

    @Override
    public int hashCode() {
        return toChar();
    }
}
