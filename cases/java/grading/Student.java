package grading;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;

/** The drivers' way into a student's code. */
public final class Student {
    private static volatile boolean muted;

    private Student() {}

    /** A driver does this first, so that it also covers a student's own copy of System.out. */
    public static void interceptOutput() {
        System.setOut(silenceable(System.out));
        System.setErr(silenceable(System.err));
    }

    /** Runs a method, drops what it prints, and turns what it throws into a {@link Fault}. */
    public static <T> T call(String name, Callable<T> method) {
        muted = true;
        try {
            return method.call();
        } catch (Throwable thrown) {
            throw Fault.crash(name, thrown);
        } finally {
            muted = false;
        }
    }

    /** A UTF-8 stream that is silent during a call, and that a student cannot close. */
    private static PrintStream silenceable(PrintStream stream) {
        FilterOutputStream filter = new FilterOutputStream(stream) {
            @Override
            public void write(int next) throws IOException {
                write(new byte[] {(byte) next}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                if (!muted) {
                    out.write(bytes, offset, length);
                }
            }
        };
        return new PrintStream(filter, true, StandardCharsets.UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
    }
}
