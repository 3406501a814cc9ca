/** A cell with nothing on it. All empty cells are equal. */
public class Empty extends Sign {
    @Override
    public boolean isEmpty() {
        return true;
    }

    @Override
    public char toChar() {
        return '-';
    }

    @Override
    public Sign copy() {
        return new Empty();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Empty;
    }

    @Override
    public int hashCode() {
        return toChar();
    }
}
