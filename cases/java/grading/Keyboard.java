package grading;

import java.io.ByteArrayInputStream;

/**
 * Standard input that hands over a line at a time, as a terminal does, so that a new Scanner for each
 * question works. One keyboard serves all cases, since IO.readln keeps the first System.in that it saw.
 */
public final class Keyboard extends ByteArrayInputStream {
    private static final Keyboard ONLY = new Keyboard();

    private Keyboard() {
        super(new byte[0]);
    }

    /** Makes {@code script} all that is left to read from System.in. */
    static void type(byte[] script) {
        synchronized (ONLY) {
            ONLY.buf = script;
            ONLY.pos = 0;
            ONLY.count = script.length;
        }
        System.setIn(ONLY);
    }

    public static boolean isUsedUp() {
        synchronized (ONLY) {
            return ONLY.pos == ONLY.count;
        }
    }

    @Override
    public synchronized int read(byte[] target, int offset, int length) {
        int end = pos;
        while (end < count && buf[end] != '\n') {
            end++;
        }
        return super.read(target, offset, Math.min(length, end + 1 - pos));
    }

    @Override
    public synchronized int available() {
        return 0;
    }
}
