package grading;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;

/**
 * Runs a driver as if it had a JVM of its own. Each run gets a new class loader for the default
 * package, so no static field, such as a Scanner, survives from one case into the next.
 */
public final class Launcher extends ClassLoader {
    private Launcher() {
        super(Launcher.class.getClassLoader());
    }

    /** Calls the driver's main with this standard input and output. Throws the driver's {@link Fault}. */
    public static void run(String driver, byte[] input, OutputStream output) throws ReflectiveOperationException {
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(output, true));
        try {
            new Launcher().loadClass(driver).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause() instanceof Fault fault ? fault : Fault.crash(driver, thrown.getCause());
        } finally {
            System.out.flush();
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
        }
    }

    static boolean isInDefaultPackage(String className) {
        return !className.contains(".");
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!isInDefaultPackage(name)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream file = getResourceAsStream(name + ".class")) {
            if (file == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] code = file.readAllBytes();
            return defineClass(name, code, 0, code.length);
        } catch (IOException unreadable) {
            throw new ClassNotFoundException(name, unreadable);
        }
    }
}
