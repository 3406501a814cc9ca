/** A flag: the eight cells around it hold at most this many mines. Flags with the same bound are equal. */
// As in the course there is no hashCode, so a flag stays a hash map's key while its bound changes.
@SuppressWarnings("overrides")
public class Bound extends Sign {
    private int bound;

    public Bound(int bound) {
        this.bound = bound;
    }

    @Override
    public boolean isBound() {
        return true;
    }

    @Override
    public int getBound() {
        return bound;
    }

    @Override
    public void setBound(int bound) {
        this.bound = bound;
    }

    @Override
    public char toChar() {
        return (char) ('0' + bound);
    }

    @Override
    public Bound copy() {
        return new Bound(bound);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Bound flag && flag.bound == bound;
    }
}
