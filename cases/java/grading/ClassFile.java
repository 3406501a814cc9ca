package grading;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Makes a compiled class use a static member of ours in place of one of the JDK's.
 *
 * <p>Code names such a member only through an entry of the constant pool, which points to a class
 * and to a name (section 4.4 of the JVM specification). So it is enough to add our class to the
 * pool and to point that entry to it.
 */
final class ClassFile {
    private static final int COUNT_AT = 8;
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    /** For each tag, the bytes that follow it. A text has as many more as its first two say. */
    private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final ByteBuffer bytes;
    /** Where each entry of the pool has its tag. Entry 0 does not exist. */
    private final int[] entries;
    private final int endOfPool;

    private ClassFile(byte[] code) {
        bytes = ByteBuffer.wrap(code);
        entries = new int[bytes.getChar(COUNT_AT)];
        int at = COUNT_AT + 2;
        for (int entry = 1; entry < entries.length; entry++) {
            entries[entry] = at;
            int tag = code[at];
            at += 1 + LENGTHS[tag] + (tag == UTF8 ? bytes.getChar(at + 1) : 0);
            if (tag == LONG || tag == DOUBLE) {
                // These take two numbers in the pool.
                entry++;
                entries[entry] = entries[entry - 1];
            }
        }
        endOfPool = at;
    }

    /** Returns the code with {@code owner.member} taken from {@code standIn}, or the same array if it is unused. */
    static byte[] redirect(byte[] code, Class<?> owner, String member, Class<?> standIn) throws IOException {
        ClassFile file = new ClassFile(code);
        for (int entry = 1; entry < file.entries.length; entry++) {
            int tag = code[file.entries[entry]];
            if ((tag == FIELD || tag == METHOD)
                    && file.name(file.pointer(entry, 0)).equals(internalName(owner))
                    && file.name(file.pointer(entry, 1)).equals(member)) {
                return file.withOwner(entry, standIn);
            }
        }
        return code;
    }

    private int pointer(int entry, int which) {
        return bytes.getChar(entries[entry] + 1 + 2 * which);
    }

    /** The text that the entry of a class, or of a name with a type, points to. */
    private String name(int entry) {
        int at = entries[pointer(entry, 0)];
        return new String(bytes.array(), at + 3, bytes.getChar(at + 1), StandardCharsets.UTF_8);
    }

    private byte[] withOwner(int entry, Class<?> owner) throws IOException {
        int newName = entries.length;
        int newClass = newName + 1;
        bytes.putChar(COUNT_AT, (char) (newClass + 1));
        bytes.putChar(entries[entry] + 1, (char) newClass);

        ByteArrayOutputStream code = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(code);
        data.write(bytes.array(), 0, endOfPool);
        data.writeByte(UTF8);
        data.writeUTF(internalName(owner));
        data.writeByte(CLASS);
        data.writeShort(newName);
        data.write(bytes.array(), endOfPool, bytes.capacity() - endOfPool);
        return code.toByteArray();
    }

    private static String internalName(Class<?> type) {
        return type.getName().replace('.', '/');
    }
}
