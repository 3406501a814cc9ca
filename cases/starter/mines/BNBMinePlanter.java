public class BNBMinePlanter implements MinePlanter {
    /** Returns the field with as many mines on its empty cells as the flags allow. */
    @Override
    public Sign[][] plant(int rows, int cols, Sign[][] field) {
        throw new UnsupportedOperationException("not written yet");
    }
}
