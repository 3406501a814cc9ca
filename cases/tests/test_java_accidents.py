"""Java students who are unruly, and machines that are, cost no more than the student's own code deserves."""

from __future__ import annotations

import re
import subprocess

from kit.exercises import CASES
from tests.support import (
    GradingTest,
    changed,
    need_jdk,
    need_other_jdk,
    rows,
    solution,
    with_other_jdk,
)

ROUTE = solution("manhattan")
START = "this.grid = grid;"
GAME = solution("takuzu")
MAIN = "public static void main(String[] args) {"
PRINTS_BOARD = "System.out.println(puzzle);"


def starting_with(code: str) -> str:
    return changed(ROUTE, START, f"{START} {code}")


def on_one_crossing(code: str) -> str:
    return starting_with(f"if (grid.length * grid[0].length == 1) {{ {code} }}")


GET_FIRST = changed(ROUTE, "return route;", "List<Crossing> list = route; list.getFirst(); return route;")
ACCENT = starting_with("new Co\u00f6rdinaat(0);") + "record Co\u00f6rdinaat(int rij) {}"
KILLS_THE_JVM = """try {
    new ProcessBuilder("sh", "-c", "kill -KILL " + ProcessHandle.current().pid()).start().waitFor();
    Thread.sleep(100_000);
} catch (Exception failed) { throw new IllegalStateException(failed); }"""
# This thread would end the JVM during a later case.
LEAVES_A_THREAD = """new Thread(() -> {
    while (System.getProperty("later") == null) { Thread.onSpinWait(); }
    Runtime.getRuntime().halt(1);
}).start();
throw new IllegalStateException();"""

RIGHT = {
    "mutes": starting_with("System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));"),
    "closes": starting_with("System.out.close(); System.err.close();"),
    "descriptor": starting_with(
        'new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).println("x");'
    ),
    "timer": starting_with(
        "new java.util.Timer(true).schedule("
        'new java.util.TimerTask() { public void run() { System.out.println("busy"); } }, 0, 1);'
    ),
    "minus one for no street": changed(ROUTE, "Long.MIN_VALUE", "-1"),
    "killed once": starting_with(f'if (new java.io.File("tried").mkdir()) {{ {KILLS_THE_JVM} }}'),
    "accent": ACCENT,
}
# Each of these must lose the city of one crossing, and no other.
UNRULY = {
    "loops": (on_one_crossing('while (true) { System.out.println("busy"); }'), "timeout still running"),
    "exits": (on_one_crossing("System.exit(0);"), "crash System.exit(0)"),
    "halts": (on_one_crossing("Runtime.getRuntime().halt(3);"), "crash Runtime.exit or halt"),
    "fills the heap": (
        on_one_crossing("for (List<long[]> kept = new LinkedList<>(); ; ) { kept.add(new long[1 << 22]); }"),
        "crash OutOfMemoryError",
    ),
    "leaves a thread": (
        changed(on_one_crossing(LEAVES_A_THREAD), "return routeTo", 'System.setProperty("later", ""); return routeTo'),
        "crash IllegalStateException",
    ),
    "null": (on_one_crossing("int[] totals = null; totals[0] = 1;"), 'crash because "totals" is null'),
}
NOT_RUN = {
    "killed always": (starting_with(KILLS_THE_JVM), "unclear signal 9"),
    "own Crossing": (
        changed(ROUTE, ".north()", ".noord()") + "record Crossing(int noord, int west) {}",
        "unclear the student's own Crossing",
    ),
    "a name of ours": (
        starting_with("ManhattanCity.own();") + "class ManhattanCity { static void own() {} }",
        "unclear one of the kit's judging classes",
    ),
    "two errors": (changed(ROUTE, "return route;", "return rout;", "int rows =", "String rows ="), "compile (JDK "),
}


def java_version() -> int:
    return int(re.findall(r"\d+", subprocess.check_output(["javac", "-version"], text=True))[0])


class Accidents(GradingTest):
    def setUp(self) -> None:
        need_jdk()
        super().setUp()

    def test_unruly_students_in_an_ascii_locale(self) -> None:
        newer = "ok" if java_version() >= 21 else f"unclear a newer Java than JDK {java_version()}"
        students = {**{name: (source, "ok") for name, source in RIGHT.items()}, **UNRULY, **NOT_RUN}
        students["getFirst"] = (GET_FIRST, newer)
        self.write_class("manhattan", {name: source for name, (source, _) in students.items()})
        # The cases run from small to large, so the lone crossing is the first.
        options = self.only("manhattan", "best", "lone-crossing", "one-row", "square")
        table = self.grade(*options, "--time-limit", "2", "--feedback", "notes", "manhattan", "class", LC_ALL="C")
        self.assert_verdicts(table, {name: expected for name, (_, expected) in students.items()})
        self.assertEqual({name: table[name]["passed"] for name in UNRULY}, dict.fromkeys(UNRULY, "2"))
        self.assertEqual(table["two errors"]["points"], "0")
        note = (self.folder / "notes/two errors.txt").read_text("utf-8")
        self.assertRegex(note, r"(?s)two errors/DynamicManhattan.java:\d+: error.*String rows =.*\^\n.*return rout;\n")

    def test_a_loop_on_one_case_is_waited_for_once_in_a_locale_that_is_not_installed(self) -> None:
        calls = self.folder / "calls"
        counts = (
            f'try (var log = new java.io.FileWriter("{calls}", true)) {{ log.write("x"); }} catch (Exception e) {{}}'
        )
        self.write_class("manhattan", {"accent": ACCENT, "loops": on_one_crossing(counts + " while (true) {}")})
        self.only("manhattan", "best", "lone-crossing", "square")
        options = ["--cases", "few", "--time-limit", "2", "--each", "manhattan", "class"]
        done = self.script("grade.sh", *options, LC_ALL="xx_YY.UTF-8")
        self.assertEqual([row["verdict"] for row in rows(done.stdout)], ["ok", "ok", "timeout", "ok"], done.stderr)
        self.assertEqual(calls.read_text(), "x")


def compact_source() -> str:
    """The dialogue as a beginner writes it on JDK 25: no class, and so no constructor."""
    constructor = GAME[GAME.index("public Takuzu(") : GAME.index("public String getCell")]
    source = changed(GAME, "public class Takuzu {", "", constructor, "", MAIN, "void main() {")
    start = "size = Integer.parseInt(in.nextLine()); cells = new String[size][size]; var puzzle = this;"
    source = changed(source, "Takuzu puzzle = new Takuzu(Integer.parseInt(in.nextLine()));", start)
    return source.rstrip().removesuffix("}")


class Dialogues(GradingTest):
    def setUp(self) -> None:
        need_jdk()
        super().setUp()

    def test_the_ways_to_write_a_main(self) -> None:
        pool = "java.util.concurrent.Executors.newSingleThreadExecutor().execute(Takuzu::play); } static void play() {"
        scanner = "Scanner in = new Scanner(System.in);"
        in_utf8 = "new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true, UTF_8)"
        floods = 'while (puzzle.size == 2) System.out.println("busy".repeat(999));'
        students = {
            "exits": (changed(GAME, PRINTS_BOARD, PRINTS_BOARD + "if (puzzle.isCompleted()) System.exit(0);"), "ok"),
            "floods": (changed(GAME, PRINTS_BOARD, PRINTS_BOARD + floods), "wrong prints without end"),
            "pool left open": (changed(GAME, MAIN, MAIN + pool), "ok"),
            "static scanner": ("package week4;" + changed(GAME, scanner, "", MAIN, f"static {scanner} {MAIN}"), "ok"),
            "redirects": (
                "import static java.nio.charset.StandardCharsets.UTF_8;"
                + changed(GAME, MAIN, f"{MAIN} System.setOut({in_utf8});"),
                "ok",
            ),
            "short main": (changed(GAME, MAIN, "static void main() {"), "ok"),
            "instance main": (changed(GAME, MAIN, "Takuzu() {} void main() {"), "ok"),
            "no instance": (changed(GAME, MAIN, "void main() {"), "wrong needs a constructor Takuzu()"),
            "compact": (compact_source(), "ok" if java_version() >= 25 else "unclear a newer Java"),
            "asks our referee": (
                changed(GAME, MAIN, MAIN + "new TakuzuReferee(2);"),
                "unclear one of the kit's judging classes",
            ),
        }
        self.write_class("takuzu", {name: source for name, (source, _) in students.items()})
        options = self.only("takuzu", "dialogue", "example", "two_digit_positions", "four_without_mistakes")
        table = self.grade(*options, "takuzu", "class")
        self.assert_verdicts(table, {name: expected for name, (_, expected) in students.items()})
        self.assertEqual(table["floods"]["passed"], "2", "the flood spoils another case")

    def test_a_missing_main_or_method_leaves_the_rest_gradable(self) -> None:
        students = {
            "no main": changed(GAME, "void main", "void play"),
            "extra space": changed(GAME, "grootte in", "grootte  in"),
            "method misnamed": changed(GAME, "isEmpty", "isFree"),
            "method wrong": changed(GAME, "column) == null", "column) != null"),
            "skeleton": (CASES / "starter/takuzu/Takuzu.java").read_text("utf-8"),
        }
        self.write_class("takuzu", students)
        self.only("takuzu", "game", "example")
        of_main = {"no main": "wrong needs a method public static void main", "extra space": "wrong Line 1"}
        of_class = {"method misnamed": "wrong needs a method isEmpty(int, int)", "method wrong": "wrong isEmpty"}
        for part, faults, points in [
            ([], of_main | of_class, [16, 18, 18, 18, 0]),
            (["--part", "class"], of_class, [16, 16, 14, 14, 0]),
            (["--part", "main"], of_main, [0, 18, 20, 20, 0]),
        ]:
            table = self.grade("--cases", "few", *part, "takuzu", "class")
            self.assert_verdicts(table, dict.fromkeys(students, "ok") | faults | {"skeleton": "crash"})
            self.assertEqual([int(table[name]["points"]) for name in students], points)

    def test_what_is_new_in_jdk_25(self) -> None:
        need_other_jdk()
        students = {
            "compact": compact_source(),
            "IO": changed(GAME, "in.nextLine()", "IO.readln()", "System.out.println", "IO.println"),
            "getFirst": changed(GAME, "cell[0]", "List.of(cell).getFirst()"),
        }
        self.write_class("takuzu", students)
        options = self.only("takuzu", "dialogue", "example", "wrong_digit")
        table = self.grade(*options, "takuzu", "class", **with_other_jdk())
        self.assert_verdicts(table, dict.fromkeys(students, "ok"))
