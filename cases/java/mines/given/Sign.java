/** What a cell of a minefield holds: nothing, a mine, or a flag with a bound. */
public abstract class Sign {
    public abstract char toChar();

    public abstract Sign copy();

    public boolean isEmpty() {
        return false;
    }

    public boolean isMine() {
        return false;
    }

    public boolean isBound() {
        return false;
    }

    /** The most mines allowed around this cell. Only a flag has a limit. */
    public int getBound() {
        return Integer.MAX_VALUE;
    }

    /** Changes the bound of a flag, and leaves any other sign alone. */
    public void setBound(int bound) {}

    /** Lowers the bound of a flag by one, and returns the new bound. */
    public int decrement() {
        setBound(getBound() - 1);
        return getBound();
    }

    /** Raises the bound of a flag by one, and returns the new bound. */
    public int increment() {
        setBound(getBound() + 1);
        return getBound();
    }

    /** Whether the bound is 0. */
    public boolean saturated() {
        return getBound() == 0;
    }
}
