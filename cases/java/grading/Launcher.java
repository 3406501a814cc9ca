package grading;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;

/**
 * Loads a driver and the student's classes as if they had a JVM of their own. Each launcher defines
 * them anew, so no static field, such as a Scanner, survives from one trial into the next.
 */
final class Launcher extends ClassLoader {
    static final String NAME = "submission";

    Launcher() {
        super(NAME, Launcher.class.getClassLoader());
    }

    static Driver newDriver(String name) {
        try {
            return (Driver) new Launcher().loadClass(name).getConstructor().newInstance();
        } catch (ReflectiveOperationException missing) {
            throw Fault.unclear("the driver " + name + " cannot be loaded: " + missing);
        }
    }

    /** The JDK's classes and the package {@code grading} are shared. Every other class is defined again. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        Class<?> original = getParent().loadClass(name);
        boolean isShared = original.getClassLoader() != getParent() || original.getPackageName().equals("grading");
        return isShared ? original : defineAgain(original);
    }

    private Class<?> defineAgain(Class<?> original) throws ClassNotFoundException {
        String name = original.getName();
        try (InputStream file = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (file == null) {
                return original;
            }
            byte[] withExit = ClassFile.redirect(file.readAllBytes(), System.class, "exit", Exit.class);
            byte[] code = ClassFile.redirect(withExit, FileDescriptor.class, "out", Screen.class);
            if (code != withExit) {
                Screen.openDescriptor();
            }
            return defineClass(name, code, 0, code.length, original.getProtectionDomain());
        } catch (IOException failure) {
            throw Fault.unclear("the class " + name + " cannot be loaded: " + failure);
        }
    }
}
