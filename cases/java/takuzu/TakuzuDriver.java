import grading.Keyboard;
import grading.Student;
import java.io.IOException;
import java.util.concurrent.Callable;

/** Plays a script twice: on the methods (part 1), then through main, whose transcript is the output (part 2). */
public final class TakuzuDriver {
    private TakuzuDriver() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        byte[] script = System.in.readAllBytes();
        // Both come first: a static field of Takuzu may take hold of either stream.
        Keyboard.type(script);
        Student.interceptOutput();
        Callable<?> dialogue = TakuzuMainDriver.findMain();
        TakuzuClassDriver.judge(script);
        TakuzuMainDriver.play(dialogue);
    }
}
