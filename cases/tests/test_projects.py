"""Projects as students and their IDEs hand them in are compiled as their authors meant, or are unclear."""

from __future__ import annotations

from kit.exercises import exercise_named
from tests.support import Files, GradingTest, changed, need_jdk, solution, write_files, zipped

FILE = "DynamicManhattan.java"
RIGHT = solution("manhattan")
FILLS_TABLE = "table[row][col] = best(row, col);"
WRONG = changed(RIGHT, FILLS_TABLE, "table[row][col] = 0;")
# This one is right only with the right helper, and so it shows which helper was compiled.
HELPED = changed(RIGHT, FILLS_TABLE, "table[row][col] = Sums.kept(best(row, col));")
HELPER = "public class Sums { public static long kept(long total) { return total; } }\n"
WRONG_HELPER = changed(HELPER, "return total", "return 0")
GIVEN = {path.name: path.read_text("utf-8") for path in exercise_named("manhattan").given_sources()}
STARRED = changed(RIGHT, "import java.util.LinkedList;\nimport java.util.List;", "import java.util.*;")
TEST = "import org.junit.jupiter.api.Test;\nclass SimpleTest { @Test void runs() { new DynamicManhattan(); } }\n"
BROKEN = changed(RIGHT, "return route;", "return route")


def packaged(package: str, source: str, *imports: str) -> str:
    return f"package {package};\n" + "".join(f"import {name};\n" for name in imports) + source


def line_of(code: str) -> int:
    return RIGHT[: RIGHT.index(code)].count("\n") + 1


def given_in(package: str) -> dict[str, str]:
    return {f"src/{package}/{name}": packaged(package, source) for name, source in GIVEN.items()}


def nested(files: Files, depth: int) -> Files:
    return nested({"inner.zip": zipped(files)}, depth - 1) if depth else files


RIGHT_PROJECTS: dict[str, Files] = {
    "renamed": {"DynamicManhattan (1).JAVA": RIGHT},
    "line ends differ": {f"src/{FILE}": RIGHT, f"out/{FILE}": "\ufeff" + RIGHT.replace("\n", "\r\n") + "\r\n"},
    "hidden folders": {"Mine.java": RIGHT, f".history/{FILE}": WRONG, ".metadata/x.zip": "", f"._{FILE}": b"\0\5"},
    "only a hidden folder": {f".work/{FILE}": RIGHT},
    "from a Mac": {"work.zip": zipped({f"work/{FILE}": RIGHT, f"__MACOSX/work/{FILE}": b"\0\5"})},
    "from PowerShell": {"work.ZIP": zipped({f"src\\{FILE}": RIGHT, f".idea\\{FILE}": WRONG})},
    "zips in zips": nested({FILE: RIGHT}, 4),
    "a zip that climbs": {"work.zip": zipped({f"../../../{FILE}": RIGHT, "/escaped.txt": ""})},
    "maven": {
        f"src/main/java/be/school/{FILE}": packaged("be.school", RIGHT),
        "src/main/java/be/school/package-info.java": "/** Week 4. */\npackage be.school;\n",
        "src/main/java/module-info.java": "module be.school { requires javafx.controls; }\n",
        "src/test/java/be/school/SimpleTest.java": packaged("be.school", TEST),
    },
    "comment before package": {FILE: "/* package old; */ package\n  week4 ; // new\n" + RIGHT},
    "accent in package": {FILE: packaged("\u00e9\u00e9n", RIGHT)},
    "imports its own package": {f"src/week4/{FILE}": packaged("week4", RIGHT, "week4.Crossing", "week4.*")},
    "given in their package": {f"src/app/{FILE}": packaged("app", RIGHT, "given.*"), **given_in("given")},
    "given used by a base class": {
        f"src/app/{FILE}": packaged("app", "public class DynamicManhattan extends base.Walker {}"),
        "src/base/Walker.java": packaged("base", changed(RIGHT, "DynamicManhattan", "Walker"), "given.*"),
        **given_in("given"),
    },
    "a package called java": {f"src/main/java/{FILE}": packaged("java", RIGHT)},
    "given not handed in": {FILE: packaged("app", RIGHT, "given.*")},
    "given imported by name": {FILE: "import api.Manhattan;\nimport model.Crossing;\n" + RIGHT},
    "given of another week": {f"src/week4/{FILE}": packaged("week4", RIGHT), **given_in("week3")},
    "given pasted in": {FILE: RIGHT + "record Crossing(int west, int north) {}\npublic interface Manhattan {}\n"},
    "given broken": {FILE: RIGHT, "Crossing.java": "record Crossing(int north,", "Manhattan.java": "}"},
    "helper inside a given": {FILE: HELPED, "Crossing.java": GIVEN["Crossing.java"] + HELPER.removeprefix("public")},
    "helper imported statically": {
        f"src/app/{FILE}": packaged("app", changed(HELPED, "Sums.kept", "kept"), "static app.util.Sums.kept"),
        "src/app/util/Sums.java": packaged("app.util", HELPER),
        "src/app/util/Unfinished.java": packaged("app.util", "class Unfinished {"),
    },
    "helper in another folder": {f"src/{FILE}": HELPED, "lib/Sums.java": HELPER},
    "helper of this week": {f"week4/{FILE}": HELPED, "week4/Sums.java": HELPER, "week5/Sums.java": WRONG_HELPER},
    "helper of this package": {
        FILE: packaged("week4", HELPED),
        "Sums-1.java": packaged("week4", HELPER),
        "Sums.java": packaged("week5", WRONG_HELPER),
    },
    "packages disagree": {FILE: HELPED, "Sums.java": packaged("week4", HELPER)},
    "another week's List": {f"week4/{FILE}": STARRED, "week1/List.java": "public class List { int size }\n"},
    "other exercises beside it": {
        "manhattan.java": STARRED + "class Node {}",
        "lists.java": "public class List {} class Node { int next; }",
        "trees.java": "public class Tree {} class Node { int left; }",
    },
    "own Stack": {
        FILE: changed(STARRED, "this.grid = grid;", "this.grid = Stack.own(grid);"),
        "Stack-1.java": "public class Stack { static <T> T own(T value) { return value; } }",
    },
    "own Integer": {FILE: RIGHT, "Integer.java": "public class Integer {}\n"},
    "other weeks differ": {FILE: RIGHT, "a/Main.java": "class Main {}", "b/Main.java": "class Main { int x; }"},
    "not public": {"Solution.java": packaged("week4", changed(RIGHT, "public class", "class"))},
    "Latin-1 comment": {FILE: ("// caf\u00e9\n" + RIGHT).encode("latin-1")},
}

OTHER_PROJECTS: dict[str, tuple[Files, str]] = {
    "wrong beside a right copy": ({FILE: WRONG, "Other.java": RIGHT}, "unclear keep one"),
    "crash in a package": (
        {FILE: packaged("week4", changed(RIGHT, "this.grid = grid;", "this.grid = grid[9] == null ? null : grid;"))},
        f"crash ArrayIndexOutOfBoundsException at {FILE}:{line_of('this.grid = grid;') + 1}",
    ),
    "no semicolon": ({FILE: packaged("week4", BROKEN)}, f"compile {FILE}:{line_of('return route;') + 1}: ';' expected"),
    "no semicolon, Latin-1": ({FILE: changed(RIGHT, "route;", "route // caf\u00e9").encode("latin-1")}, "compile ';'"),
    "no class keyword": (
        {"Mine.java": changed(RIGHT, "public class", "public clas")},
        f"compile Mine.java:{line_of('public class')}",
    ),
    "helper broken": (
        {f"src/{FILE}": HELPED, "lib/Sums.java": changed(HELPER, "total;", "total")},
        "compile Sums.java:1",
    ),
    "broken among other weeks": (
        {
            f"week4/{FILE}": changed(STARRED, "return route;", "return 0;"),
            "a/List.java": "class List {}",
            "b/List.java": "interface List {}",
        },
        f"compile {FILE}:{line_of('return route;') - 1}: incompatible types",
    ),
    "helper missing": ({FILE: HELPED}, "compile cannot find symbol"),
    "two public classes": ({FILE: HELPED + HELPER}, "compile Sums is public"),
    "two attempts": ({f"new/{FILE}": RIGHT, f"old/{FILE}": WRONG}, f"unclear two attempts/old/{FILE}"),
    "two renamed": ({"v1.java": RIGHT, "v2.java": WRONG}, "unclear keep one"),
    "two zips": ({"1.zip": zipped({FILE: RIGHT}), "2.zip": zipped({FILE: WRONG})}, f"unclear two zips/2.zip/{FILE}"),
    "two helpers": (
        {f"new/{FILE}": HELPED, "new/Sums.java": HELPER, f"old/{FILE}": HELPED, "old/Sums.java": WRONG_HELPER},
        "unclear two helpers/old/Sums.java",
    ),
    "class misnamed": ({FILE: changed(RIGHT, "class DynamicManhattan", "class Dynamic")}, "unclear no file declares"),
    "class in a comment": ({"Main.java": "// class DynamicManhattan {}\nclass Main {}"}, "unclear no file declares"),
    "nothing": ({".gitignore": ""}, "unclear no files"),
    "empty file": ({FILE: ""}, "unclear (empty)"),
    "only classes": ({"DynamicManhattan.class": b"\xca\xfe\xba\xbe"}, "unclear DynamicManhattan.class"),
    "UTF-16": ({"Mine.java": RIGHT.encode("utf-16")}, "unclear not UTF-8"),
    "Latin-1 name": ({FILE: changed(RIGHT, "route", "r\u00f4ute").encode("latin-1")}, "unclear not UTF-8"),
    "zip cut off": ({"work.zip": zipped({FILE: RIGHT})[:200]}, "unclear zip cut off/work.zip"),
    "zip damaged": ({"work.zip": zipped({FILE: RIGHT})[:99] + b"?" + zipped({FILE: RIGHT})[100:]}, "unclear be read"),
    "rar": ({"work.rar": b"Rar!"}, "unclear only a zip"),
    "too deep": (nested({FILE: RIGHT}, 5), "unclear more than 4 deep"),
    "too large": ({"work.zip": zipped({FILE: RIGHT, "film": bytes(257 << 20)})}, "unclear over 256 MiB"),
    "too much Java": ({"work.zip": zipped({FILE: RIGHT + " " * (16 << 20)})}, "unclear over 16 MiB"),
}


class Projects(GradingTest):
    def setUp(self) -> None:
        need_jdk()
        super().setUp()

    def test_each_project_gets_its_verdict(self) -> None:
        projects = {**{name: (files, "ok") for name, files in RIGHT_PROJECTS.items()}, **OTHER_PROJECTS}
        for name, (files, _) in projects.items():
            write_files(self.folder / "class" / name, files)
        options = self.only("manhattan", "best", "example")
        before = set(self.folder.rglob("*"))
        table = self.grade(*options, "manhattan", "class")
        self.assertEqual(set(self.folder.rglob("*")), before, "grading wrote among the students' files")
        self.assert_verdicts(table, {name: expected for name, (_, expected) in projects.items()})

    def test_given_classes_that_need_each_other(self) -> None:
        planter = solution("mines")
        projects = {
            "alone/A.java": packaged("week4", planter),
            "split/A.java": packaged("app", planter, "api.MinePlanter", "signs.Sign", "signs.Mine", "signs.Empty"),
            "other week/A.java": planter,
            "other week/week1/Bound.java": packaged("week1", "public class Bound {}"),
        }
        write_files(self.folder / "class", projects)
        table = self.grade(*self.only("mines", "best", "example"), "mines", "class")
        self.assert_verdicts(table, dict.fromkeys(["alone", "split", "other week"], "ok"))
