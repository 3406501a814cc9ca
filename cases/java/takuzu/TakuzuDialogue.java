import grading.Exit;
import grading.Fault;
import grading.Keyboard;
import grading.Lines;
import grading.Screen;
import grading.Student;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Part 2: runs the student's main on a script, and compares what it prints with the exercise's dialogue. */
final class TakuzuDialogue {
    private static final String ASKS_CELL = "Kies een vakje (rij,kolom).";
    private static final long STACK_BYTES = 32 << 20;
    private static final long POLL_MILLIS = 20;
    /** How long idle threads get to print the last board. A thread pool that nobody shuts down never ends. */
    private static final long GRACE_MILLIS = 1000;

    private final String expected;
    private String printed;
    /** How main ended, or null if it ended well. */
    private volatile Fault ending;

    private TakuzuDialogue(TakuzuScript script) {
        TakuzuReferee referee = new TakuzuReferee(script.size());
        StringBuilder text = new StringBuilder("Geef de grootte in:\n");
        for (TakuzuScript.Move move : script.moves()) {
            referee.play(move.row(), move.column(), move.value());
            text.append(ASKS_CELL + "\nKies een cijfer (0 of 1).\n").append(referee.drawing()).append('\n');
        }
        expected = text.toString();
    }

    static TakuzuDialogue play(Student student, TakuzuScript script) throws InterruptedException {
        TakuzuDialogue dialogue = new TakuzuDialogue(script);
        List<Thread> before = threads();
        Screen.record();
        Thread main = new Thread(null, () -> dialogue.noteEnding(student), "main", STACK_BYTES);
        main.start();
        while (main.isAlive() && Exit.called() == null) {
            main.join(POLL_MILLIS);
        }
        if (dialogue.ending == null) {
            awaitOtherThreads(before);
        }
        dialogue.printed = Screen.freeze();
        if (Screen.isFlooded()) {
            dialogue.ending = Fault.wrong("main prints without end.");
        } else if (Exit.called() != null) {
            dialogue.ending = Exit.called().status() == 0 ? null : Fault.crash("main", Exit.called());
            main.join(GRACE_MILLIS);
        }
        return dialogue;
    }

    private void noteEnding(Student student) {
        try {
            runMain(student);
        } catch (Fault fault) {
            // Dodona turns the other ways to exit into an exception, also where they end a right dialogue.
            if (Exit.called() == null && !fault.getMessage().contains("System.exit(0)")) {
                boolean wantsMore = Keyboard.isUsedUp() && fault.getMessage().contains("NoSuchElementException");
                ending = wantsMore ? fault.within("Your program reads on after the last move: ") : fault;
            }
        }
    }

    /** As for the launcher of JDK 25, main need not be public or static, and need not take arguments. */
    static void runMain(Student student) {
        Method main = student.method("main", String[].class);
        if (main == null) {
            main = student.method("main");
        }
        if (main == null || Modifier.isPrivate(main.getModifiers())) {
            throw Fault.wrong("The class Takuzu needs a method public static void main(String[] args).");
        }
        Object program = Modifier.isStatic(main.getModifiers()) ? null : student.construct();
        student.call(program, "main", main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** A program lives on after main for as long as the threads that it started. */
    private static void awaitOtherThreads(List<Thread> before) throws InterruptedException {
        long idleMillis = 0;
        while (Exit.called() == null && idleMillis < GRACE_MILLIS) {
            List<Thread> started = threads();
            started.removeAll(before);
            if (started.isEmpty()) {
                return;
            }
            boolean isBusy = started.stream().anyMatch(thread -> thread.getState() == Thread.State.RUNNABLE);
            idleMillis += isBusy || !Keyboard.isUsedUp() ? 0 : POLL_MILLIS;
            Thread.sleep(POLL_MILLIS);
        }
    }

    private static List<Thread> threads() {
        // The array has room to spare, since threads may start while they are listed.
        Thread[] all = new Thread[2 * Thread.activeCount() + 1];
        return new ArrayList<>(Arrays.asList(all).subList(0, Thread.enumerate(all)));
    }

    void requireBoards() {
        if (!digitsOfBoards(printed).equals(digitsOfBoards(expected))) {
            requireEveryLine();
        }
    }

    void requireEveryLine() {
        int line = Lines.firstDifference(printed, expected);
        if (ending != null) {
            throw printed.isEmpty() ? ending : ending.showing(printed, expected);
        }
        if (line >= 0) {
            long move = Lines.of(expected).stream().limit(line + 1).filter(ASKS_CELL::equals).count();
            String when = move == 0 ? "before the first move" : "at move " + move;
            throw Fault.wrong("Line %d of what main prints, %s, should be %s, but is %s.",
                    line + 1, when, Lines.quoted(expected, line), Lines.quoted(printed, line))
                    .showing(printed, expected);
        }
    }

    /** The zeros and ones of each row of each board. A line with a letter in it is no row. */
    private static List<String> digitsOfBoards(String dialogue) {
        List<String> rows = new ArrayList<>();
        for (String line : Lines.of(dialogue)) {
            String kept = line.replace("null", "").replaceAll("[^01A-Za-z]", "");
            if (kept.matches("[01]+")) {
                rows.add(kept);
            }
        }
        return rows;
    }
}
