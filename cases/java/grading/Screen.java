package grading;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * The student's standard output. It drops everything, unless a driver wants to read a dialogue.
 * No verdict travels this way, so a student may print to it, close it or replace it.
 */
public final class Screen extends OutputStream {
    /** Takes the place of {@code FileDescriptor.out}, which students open to print in UTF-8 on Windows. */
    public static FileDescriptor out;

    private static final int LONGEST_OUTPUT = 1 << 22;
    private static final ByteArrayOutputStream SHOWN = new ByteArrayOutputStream();

    private static boolean isRecording;
    /** Reads what was written to {@link #out}. It is null as long as no class has asked for that. */
    private static InputStream written;

    private Screen() {}

    /** Makes an empty screen the standard output. */
    static synchronized void install() {
        isRecording = false;
        SHOWN.reset();
        System.setOut(new PrintStream(new Screen(), true, StandardCharsets.UTF_8) {
            @Override
            public void close() {
                flush();
            }
        });
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    }

    /** A descriptor must belong to a real file, so this one belongs to a temporary file. */
    static synchronized void openDescriptor() throws IOException {
        if (written == null) {
            Path file = Files.createTempFile("screen", null);
            out = new FileOutputStream(file.toFile()).getFD();
            written = Files.newInputStream(file, StandardOpenOption.DELETE_ON_CLOSE);
        }
    }

    static synchronized void closeDescriptor() throws IOException {
        if (written != null) {
            new FileOutputStream(out).close();
            written.close();
            written = null;
        }
    }

    public static synchronized void record() {
        isRecording = true;
    }

    /** Stops recording, and returns all that was printed. */
    public static synchronized String freeze() {
        catchUp();
        isRecording = false;
        return SHOWN.toString(StandardCharsets.UTF_8);
    }

    public static synchronized boolean isFlooded() {
        return SHOWN.size() >= LONGEST_OUTPUT;
    }

    /** Takes over what went to the descriptor, so that both ways of printing stay in order. */
    private static void catchUp() {
        if (isRecording && written != null) {
            try {
                SHOWN.writeBytes(written.readNBytes(Math.max(LONGEST_OUTPUT - SHOWN.size(), 0)));
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
    }

    @Override
    public void write(int next) {
        write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        synchronized (Screen.class) {
            if (isFlooded()) {
                throw new Error("the program prints without end");
            }
            catchUp();
            if (isRecording) {
                SHOWN.write(bytes, offset, length);
            }
        }
    }
}
