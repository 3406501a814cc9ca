package grading;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The drivers' way into a student's class. It uses reflection, so that a member that is missing
 * costs only the checks that call it. Whatever the student's code throws becomes a {@link Fault}.
 */
public final class Student {
    private final Class<?> type;
    private final Map<String, Method> methods = new HashMap<>();

    /** Finds the class with this name in the driver's package. */
    public Student(Driver driver, String name) {
        this(driver.getClass().getClassLoader(), inPackage(driver.getClass().getPackageName(), name));
    }

    private Student(ClassLoader loader, String name) {
        try {
            type = loader.loadClass(name);
        } catch (ClassNotFoundException missing) {
            throw Fault.unclear("there is no compiled class " + name);
        }
    }

    /** The same class, with all its static fields new. */
    public Student anew() {
        return new Student(new Launcher(), type.getName());
    }

    public Object construct(Object... arguments) {
        String name = type.getSimpleName();
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(types(arguments));
            constructor.setAccessible(true);
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException | LinkageError thrown) {
            throw crash("The call new " + written(name, arguments), thrown);
        } catch (ReflectiveOperationException missing) {
            throw Fault.wrong("The class %s needs a constructor %s.", name, signature(name, arguments));
        }
    }

    /** Calls the method whose parameters have exactly the types of these arguments. */
    public Object call(Object object, String name, Object... arguments) {
        Method method = methods.computeIfAbsent(name, unused -> method(name, types(arguments)));
        if (method == null) {
            throw Fault.wrong("The class %s needs a method %s.", type.getSimpleName(), signature(name, arguments));
        }
        try {
            return method.invoke(object, arguments);
        } catch (ReflectiveOperationException | LinkageError thrown) {
            throw crash(written(name, arguments), thrown);
        }
    }

    /** The method with these parameters, also if it is inherited or not public, or else null. */
    public Method method(String name, Class<?>... parameters) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), parameters)) {
                    method.trySetAccessible();
                    return method;
                }
            }
        }
        return null;
    }

    public void requireInterface(Class<?> asked) {
        if (!asked.isAssignableFrom(type)) {
            throw Fault.wrong("The class %s must say \"implements %s\".", type.getSimpleName(), asked.getSimpleName());
        }
    }

    /** A call as it would stand in a program. One that takes a whole grid is written as the bare name. */
    public static String written(String name, Object... arguments) {
        if (Arrays.stream(arguments).anyMatch(Object[].class::isInstance)) {
            return name;
        }
        return name + Arrays.stream(arguments).map(Student::literal).collect(Collectors.joining(", ", "(", ")"));
    }

    /** A value as it would stand in a program. */
    public static String literal(Object value) {
        if (value instanceof Object[] values) {
            return Arrays.stream(values).map(Student::literal).toList().toString();
        }
        if (value != null && value.getClass().isArray()) {
            return "a value of type " + value.getClass().getSimpleName();
        }
        return value instanceof String text ? '"' + text.replace("\n", "\\n") + '"' : String.valueOf(value);
    }

    private static String inPackage(String packageName, String name) {
        return packageName.isEmpty() ? name : packageName + "." + name;
    }

    private static Fault crash(String call, Throwable failure) {
        Throwable thrown = failure instanceof InvocationTargetException ? failure.getCause() : failure;
        return thrown instanceof Fault ours ? ours : Fault.crash(call, thrown);
    }

    private static Class<?>[] types(Object[] arguments) {
        Class<?>[] types = new Class<?>[arguments.length];
        Arrays.setAll(types, i -> arguments[i] instanceof Integer ? int.class : arguments[i].getClass());
        return types;
    }

    private static String signature(String name, Object[] arguments) {
        return name
                + Arrays.stream(types(arguments)).map(Class::getSimpleName).collect(Collectors.joining(", ", "(", ")"));
    }
}
