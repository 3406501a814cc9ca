package grading;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.util.Set;

/**
 * Runs a driver as if it had a JVM of its own. Each run defines the classes in the class path's
 * folders anew, so no static field, such as a Scanner, survives from one case into the next.
 */
public final class Launcher extends ClassLoader {
    static final String NAME = "submission";
    private static final Set<String> SHARED =
            Set.of("grading.Fault", "grading.Keyboard", "grading.SecondCall", "grading.Student");

    private Launcher() {
        super(NAME, Launcher.class.getClassLoader());
    }

    /** Calls the driver's main with this standard input and output. Throws the driver's {@link Fault}. */
    public static void run(String driver, byte[] input, OutputStream output, String... arguments)
            throws ReflectiveOperationException {
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(output, true));
        try {
            new Launcher().loadClass(driver).getMethod("main", String[].class).invoke(null, (Object) arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause() instanceof Fault fault ? fault : Fault.crash(driver, thrown.getCause());
        } finally {
            System.out.flush();
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
        }
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        Class<?> original = getParent().loadClass(name);
        if (original.getClassLoader() != getParent() || SHARED.contains(name)) {
            return original;
        }
        URL file = getResource(name.replace('.', '/') + ".class");
        return file != null && file.getProtocol().equals("file") ? defineAgain(original, file) : original;
    }

    /** The copy keeps its code source: Dodona disarms System.exit only in a class that comes from a folder. */
    private Class<?> defineAgain(Class<?> original, URL file) throws ClassNotFoundException {
        try (InputStream stream = file.openStream()) {
            byte[] code = stream.readAllBytes();
            return defineClass(original.getName(), code, 0, code.length, original.getProtectionDomain());
        } catch (IOException unreadable) {
            throw new ClassNotFoundException(original.getName(), unreadable);
        }
    }
}
