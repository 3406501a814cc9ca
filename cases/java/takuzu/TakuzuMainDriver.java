import grading.Fault;
import grading.Keyboard;
import grading.Student;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Part 2: runs Takuzu's main on a script, as the launcher of JDK 25 would. Its transcript is the output. */
public final class TakuzuMainDriver {
    private static final long POLL_MILLIS = 20;
    /** For the last board. A pool that nobody shuts down has threads that never end. */
    private static final long GRACE_MILLIS = 1000;

    private TakuzuMainDriver() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Keyboard.type(System.in.readAllBytes());
        Student.interceptOutput();
        play(findMain());
    }

    /** It need not be public or static, and need not take arguments. */
    static Callable<?> findMain() {
        Method main = method(String[].class).or(TakuzuMainDriver::method).orElseThrow(() -> lacks("a method main"));
        main.setAccessible(true);
        Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
        if (Modifier.isStatic(main.getModifiers())) {
            return () -> main.invoke(null, arguments);
        }
        try {
            Constructor<?> constructor = Takuzu.class.getDeclaredConstructor();
            constructor.setAccessible(true);
            return () -> main.invoke(constructor.newInstance(), arguments);
        } catch (NoSuchMethodException none) {
            throw lacks("a static main, or else a constructor without arguments");
        }
    }

    private static Optional<Method> method(Class<?>... parameters) {
        return Stream.<Class<?>>iterate(Takuzu.class, type -> type != null, Class::getSuperclass)
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers()))
                .filter(method -> Arrays.equals(method.getParameterTypes(), parameters))
                .findFirst();
    }

    private static Fault lacks(String member) {
        return Fault.compile("Takuzu.java does not have the exercise's signatures: part 2 needs " + member);
    }

    static void play(Callable<?> main) throws InterruptedException {
        List<Thread> before = threads();
        try {
            main.call();
        } catch (Exception | LinkageError failure) {
            Throwable thrown = failure instanceof InvocationTargetException ? failure.getCause() : failure;
            // Each of Dodona's judges turns System.exit into an exception, also where it ends a right dialogue.
            if (!String.valueOf(thrown.getMessage()).contains("System.exit(0)")) {
                throw thrown instanceof Fault fault ? fault : Fault.crash("main", thrown);
            }
        }
        while (!Keyboard.isUsedUp() && !before.containsAll(threads())) {
            Thread.sleep(POLL_MILLIS);
        }
        long deadline = System.currentTimeMillis() + GRACE_MILLIS;
        while (System.currentTimeMillis() < deadline && !before.containsAll(threads())) {
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** The threads that keep a program alive after main. Under JUnit they inherit that this one is a daemon. */
    private static List<Thread> threads() {
        Thread[] all = new Thread[2 * Thread.activeCount() + 1];
        return Arrays.stream(all, 0, Thread.enumerate(all))
                .filter(thread -> !thread.isDaemon() || Thread.currentThread().isDaemon())
                .toList();
    }
}
