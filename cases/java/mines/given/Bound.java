/** A flag: the eight cells around it hold at most this many mines. */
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
    public Sign copy() {
        return new Bound(bound);
    }
}
