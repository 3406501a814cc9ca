"""Who the students are in downloads that are easy to misread, and which of their attempts is graded."""

from __future__ import annotations

import shutil
import tempfile
import unittest
from pathlib import Path

from kit import dates, download
from kit.exercises import TeacherError, exercise_named
from tests.support import Files, GradingTest, KitTest, changed, need_jdk, rows, solution, write_files, zipped

MANHATTAN = exercise_named("manhattan")
FILE = "DynamicManhattan.java"
ATTEMPT = "public class DynamicManhattan {}"
HELPER = "public class Sums { public static long larger(long a, long b) { return a > b ? a : b; } }"
RIGHT = solution("manhattan")
WRONG = changed(RIGHT, "return route;", "return null;")
HELPED = changed(RIGHT, "Math.max", "Sums.larger")
WRONG_HELPER = changed(HELPER, "a > b ? a : b", "a / 0")
INFO = "filename,id,full_name,submission_id\n"


def within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def attempts(*paths: str) -> Files:
    return dict.fromkeys(paths, ATTEMPT)


class StudentsTest(KitTest):
    def read(self, path: Path) -> download.Download:
        with download.opened(path, MANHATTAN, None) as found:
            return found

    def assert_students(self, files: Files, *expected: str, name: str = "Ann") -> download.Download:
        """The same students must come of a folder and of a zip, which both have this name."""
        folder = write_files(Path(tempfile.mkdtemp(dir=self.folder), name), files)
        archive = write_files(Path(tempfile.mkdtemp(dir=self.folder)), {name: zipped(files)}) / name
        for path in (archive, folder):
            found = self.read(path)
            self.assertEqual(list(found.students), sorted(expected), list(files))
        return found

    def test_a_project_is_one_student(self) -> None:
        projects: list[Files] = [
            attempts(FILE),
            {FILE: ATTEMPT, "Sums.java": HELPER, "Main.java": "new DynamicManhattan()", "my notes.pdf": "?"},
            {FILE: ATTEMPT, "data.zip": zipped({"city.txt": "1"}), "run.sh": "#!/bin/sh", "city_1_2_a.txt": "?"},
            {FILE: "public clas DynamicManhattan {}", "Sums.java": HELPER},
            {"Mine.java": ATTEMPT, "Sums (1).java": HELPER},
            {"toerist.java": ATTEMPT, "binairo.java": "class Takuzu {}"},
            {**attempts("src/Mine.java", "out/Mine.java"), "Lab.iml": "<module/>", "gradlew": "#!/bin/sh"},
            {f"src/{FILE}": ATTEMPT, "handed in.zip": zipped({FILE: ATTEMPT})},
            {f"week4/{FILE}": ATTEMPT, "util/Sums.java": "package util;" + HELPER, "pom.xml": "<project/>"},
            {f"Lab/src/{FILE}": ATTEMPT, "verslag.pdf": "?"},
            {f"manhattan/{FILE}": ATTEMPT, "mines/BNBMinePlanter.java": "class BNBMinePlanter {}"},
            attempts(FILE, "DynamicManhattan (1).java"),
            attempts(f"old/{FILE}", f"new/{FILE}"),
            attempts(f"src/a/{FILE}", f"src/b/{FILE}"),
            {
                FILE: ATTEMPT,
                "Check.java": '/* class DynamicManhattan */ class Check { String s = "class DynamicManhattan"; }',
            },
            {FILE: "class Dynamic {}", "Sums.java": HELPER},
            {"Oplossing Ann.java": ATTEMPT, "Sums.java": HELPER, "Verslag Ann.pdf": "?"},
            {f"app/src/{FILE}": ATTEMPT, "gradlew": "#!/bin/sh", "TODO": "?"},
            {f"Lab4/src/{FILE}": ATTEMPT, "Lab3/src/Heap.java": "class Heap {}", "Course.iml": "<module/>"},
        ]
        for files in projects:
            self.assertEqual(self.assert_students(files, "Ann").layout, download.ONE_STUDENT)

    def test_a_single_file_is_one_student_under_their_name_in_the_class(self) -> None:
        names = {FILE: FILE, f"leeann_11_901_{FILE}": "leeann_11", "Zoe\u0308.java": "Zo\u00eb.java", "ann": "ann"}
        write_files(self.folder, {**attempts(*names), "ann": "#!/bin/sh", "report.pdf": "%PDF"})
        for name, row in names.items():
            self.assertEqual(list(self.read(self.folder / name).students), [row])
        with self.assertRaisesRegex(TeacherError, "neither a folder nor a zip"):
            self.read(self.folder / "report.pdf")

    def test_a_folder_from_a_download_keeps_its_students_name(self) -> None:
        self.assert_students(attempts("a.java", "b.java"), "Ann Lee_7", name="Ann Lee_7_assignsubmission_file")

    def test_a_class_is_not_taken_for_one_student(self) -> None:
        self.assert_students({f"ann/{FILE}": ATTEMPT, "bob/report.pdf": "?"}, "ann", "bob")
        self.assert_students({"ann.java": ATTEMPT, "bob.java": "class Dynamic {}"}, "ann.java", "bob.java")
        self.assert_students({FILE: ATTEMPT, "bob.rar": "Rar!"}, FILE, "bob.rar")
        self.assert_students({**attempts(f"ann/{FILE}", f"bob/{FILE}"), "class.iml": "?"}, "ann", "bob", "class.iml")
        self.assert_students(attempts(f"src/{FILE}", f"ann/{FILE}", f"bob/{FILE}"), "ann", "bob", "src")
        numbered = ["DynamicManhattan-2001.java", "DynamicManhattan-2002.java"]
        self.assert_students(attempts(*numbered), *numbered)

    def test_executables_are_students_whatever_their_names(self) -> None:
        folder = write_files(self.folder, dict.fromkeys(["new", "old", "solution"], "#!/bin/sh"))
        self.assertEqual(list(self.read(folder).students), ["new", "old", "solution"])

    def test_names_that_fit_a_platform_by_accident_join_nobody(self) -> None:
        names = [f"Lab_4_{number}_{FILE}" for number in (2001, 2002)]
        self.assert_students(attempts(*names), *names)
        names = ["Lab_4_2001_work.java", "Lab_4_2002_route.java"]
        self.assert_students(attempts(*names), *names)
        self.assert_students(attempts("a_1_2_x.java", "ann.java", "bob.java"), "a_1_2_x.java", "ann.java", "bob.java")
        self.assert_students(
            attempts("Week 4/manhattan/2001.java", "Week 4/manhattan/2002.java"), "2001.java", "2002.java"
        )
        self.assert_students(attempts("Ann Lee/try 1.java", "Ann Lee/try 2.java", f"Bo Li/{FILE}"), "Ann Lee", "Bo Li")

    def test_the_files_in_students_folders_are_not_taken_for_dodonas_students(self) -> None:
        project = {f"src/{FILE}": ATTEMPT, "README.md": "?", "pom.xml": "?"}
        reports = dict.fromkeys(["Eerste Verslag.pdf", "Tweede Verslag.pdf"], "?")
        for beside in ({}, reports):
            files = {**within("manhattan-ann", {**project, **beside}), **within("bob", project)}
            self.assert_students(files, "manhattan-ann", "bob")
        self.assert_students(attempts("ann/First Try.java", "ann/Next Try.java", "bob/My Route.java"), "ann", "bob")

    def test_what_the_layout_does_not_explain_gets_a_row(self) -> None:
        files = {
            **attempts(f"leeann_11_901_{FILE}", f"libo_12_902_{FILE}", f"by mail/{FILE}"),
            **dict.fromkeys(["leecas_13_link.html", "report.pdf", "littered/.DS_Store", "__MACOSX/._a"], "?"),
            **dict.fromkeys(["index.html", "Class list.xlsx", "namen.txt", "marks.tsv", "Thumbs.db"], "?"),
        }
        self.assert_students(files, "leeann_11", "libo_12", "by mail", "leecas_13", "report.pdf", "littered")
        files = {**attempts("m/Ann Lee.java", "m/Bo Li.java", f"m/late/{FILE}"), "m/late/Sums.java": HELPER}
        self.assert_students(files, "Ann Lee", "Bo Li", "m/late")

    def test_each_kind_of_entry_is_a_student(self) -> None:
        files = {"lone.java": ATTEMPT, "a.zip": zipped({FILE: ATTEMPT}), "cut.zip": b"PK", "pasted.txt": ATTEMPT}
        self.assert_students({**files, "empty/": ""}, *files, "empty")

    def test_a_helper_of_nobody_is_a_stray(self) -> None:
        files = {**attempts("ann-1.java", f"bob/{FILE}"), "ann-2.java": HELPER, "bob/Sums.java": HELPER}
        found = self.assert_students(files, "ann-1.java", "ann-2.java", "bob")
        self.assertEqual(list(map(str, found.strays)), ["ann-2.java"])
        files = {**attempts("ann.java", "bob.java"), "more.zip": zipped({"Sums.java": HELPER})}
        self.assertEqual(list(map(str, self.assert_students(files, *files).strays)), ["more.zip/Sums.java"])

    def test_what_wraps_the_class_is_passed_over_or_reported(self) -> None:
        students = attempts(f"a/{FILE}", f"b/src/{FILE}")
        self.assert_students({"submissions.zip": zipped(students)}, "a", "b")
        self.assert_students(within("Test 1", students), "a", "b")
        self.assert_students(within("gradebook_Lab_2026-10-09-21-30-00", students), "a", "b")
        self.assert_students({f"a/work/src/{FILE}": ATTEMPT, "a/work/pom.xml": "?"}, "a")
        found = self.assert_students({**within("week 4", students), "opgave.pdf": "?"}, "week 4", "opgave.pdf")
        self.assertIn("'week 4' seems to hold the whole class", found.remarks[-1])

    def test_dodona_with_a_single_attempt(self) -> None:
        files = {"Toerist/Ann Lee.java": ATTEMPT, "Toerist/Bo Li.java": "", "Kaarten/Ann Lee.py": "?"}
        self.assert_students(files, "Ann Lee", "Bo Li")
        self.assert_students({"Ann Lee/De Toerist.java": ATTEMPT, "Bo Li/De Toerist.java": ""}, "Ann Lee", "Bo Li")

    def test_dodona_without_any_attempt(self) -> None:
        files = {"Manhattan/Ann Lee.java": "class Dynamic {}", "Manhattan/Bo Li.java": "", "Kaarten/Ann Lee.py": "?"}
        self.assert_students(files, "Ann Lee", "Bo Li")

    def test_dodona_with_other_exercises(self) -> None:
        files = {**attempts("m/Ann Lee.java", "m/Bo Li.java"), "takuzu/Cas Po.java": "class Takuzu {}"}
        self.assert_students(files, "Ann Lee", "Bo Li", "Cas Po")
        files = {**attempts("m/ann.java", "m/bob.java"), "cards/ann.py": "?", "cards/bob.py": "?"}
        self.assert_students(files, "ann", "bob")

    def test_dodona_orders_only_the_submissions_to_one_exercise(self) -> None:
        latest = ["Ann Lee/DynamicManhattan/10.java", "Ann Lee/Resit/11.java"]
        others = [f"{name}/DynamicManhattan/5.java" for name in ("Bo Li", "Cas Po")]
        files = attempts("Ann Lee/DynamicManhattan/9.java", *latest, *others)
        found = self.assert_students(files, "Ann Lee", "Bo Li", "Cas Po")
        self.assertEqual(
            {str(file): file.age for file in found.students["Ann Lee"] if file.name}, dict.fromkeys(latest, 0)
        )

    def test_brightspace_with_a_date_that_cannot_be_read(self) -> None:
        files = attempts(*(f"1-5 - Ann Lee - {day}_10_26 21_30/{FILE}" for day in (9, 10)))
        found = self.assert_students(files, "Ann Lee_1")
        self.assertEqual([file.age for file in found.students["Ann Lee_1"] if file.name], [0, 0])

    def test_info_csv_tells_namesakes_apart_and_keeps_the_absent(self) -> None:
        files = attempts("m/Bo Li.java", "m/Bo Li1.java", "m/late.java")
        info = INFO + "m/Bo Li.java,2,Bo Li,12\nm/Bo Li1.java,3,Bo Li,14\nm/Ann Lee.java,4,Ann Lee,\n"
        saved = "\ufeff" + info.replace("full_name", "Full Name").replace(",", ";").replace("\n", "\r\n")
        for text in (info, saved, info.replace(",", "\t"), "Week 4\n\n" + info):
            self.assert_students({**files, "info.csv": text}, "Bo Li_2", "Bo Li_3", "Ann Lee", "m/late.java")

    def test_with_info_csv_the_last_submission_counts(self) -> None:
        paths = ["manhattan/Zo\u00eb A/10.java", "manhattan/Zo\u00eb A/9.java"]
        info = INFO + f"{paths[0]},1,Zo\u00eb A,10\n{paths[1]},1,Zo\u00eb A,9\n"
        files = attempts(*(path.replace("\u00eb", "e\u0308") for path in paths))
        # A list without rows says nothing, so the names decide.
        for text in (info, INFO):
            found = self.assert_students({**files, "info.csv": text}, "Zo\u00eb A")
            self.assertEqual([str(file) for file in found.students["Zo\u00eb A"]], paths[:1])

    def test_only_dodonas_own_info_csv_can_stop_the_run(self) -> None:
        for text in (b"", b"filename,mark\nann,12\n", b"File name;Naam\nx;Zo\xeb\n", INFO.encode("utf-16")):
            self.assert_students({**attempts("ann.java", "bob.java"), "info.csv": text}, "ann.java", "bob.java")
        with self.assertRaisesRegex(TeacherError, "line 2 has 2 fields, not 4"):
            self.read(write_files(self.folder / "cut", {"info.csv": INFO + "a,b\n"}))


class PathTest(GradingTest):
    """What grade.sh makes of the path that it is given. These students are executables, which need no JDK."""

    def setUp(self) -> None:
        super().setUp()
        self.options = [*self.only("mines", "best", "example"), "mines"]
        write_files(self.folder / "class", {"ann": "#!/bin/sh\nexec mines", "bob": "#!/bin/sh\nexit 1"})

    def test_a_zip_of_executables_is_graded_as_its_folder(self) -> None:
        shutil.make_archive(str(self.folder / "class"), "zip", self.folder, "class")
        table = self.grade(*self.options, "class.zip")
        self.assert_verdicts(table, {"ann": "ok", "bob": "crash"})
        self.assertEqual(table, self.grade(*self.options, "class"))

    def test_the_notes_of_an_earlier_run_are_no_student(self) -> None:
        for _ in range(2):
            self.assertEqual(list(self.grade("--feedback", "class/notes", *self.options, "class")), ["ann", "bob"])

    def test_a_path_without_students_is_refused(self) -> None:
        write_files(self.folder, {"empty/index.html": "<p>", "cut.zip": zipped(attempts(FILE))[:50]})
        for path, cause in [
            ("missing", "there is no file or folder 'missing'"),
            ("empty", "holds no students"),
            ("cut.zip", "neither a folder nor a zip"),
        ]:
            self.assert_refused([*self.options, path], cause)


class DatesTest(unittest.TestCase):
    def test_an_evening_in_several_languages(self) -> None:
        for text in ("Mar 9, 2026 930 PM", "March 9, 2026 9_30 p.m.", "9 mrt. 2026 om 2130", "9 mars 2026 21 h 30"):
            self.assertEqual(dates.moment(text), (2026, 3, 9, 21, 30), text)

    def test_twelve_comes_before_one(self) -> None:
        self.assertEqual(dates.moment("Oct 9, 2026 1205 AM"), (2026, 10, 9, 0, 5))
        self.assertEqual(dates.moment("Oct 9, 2026 1205 PM"), (2026, 10, 9, 12, 5))

    def test_a_doubtful_date_is_not_read(self) -> None:
        for text in ("03-04-2026 1000", "9 jui 2026 1000", "9 marraskuuta 2026 1000", "9 okt 2026 930 nm"):
            self.assertIsNone(dates.moment(text), text)


class AttemptsTest(GradingTest):
    """These run grade.sh on the example alone."""

    def setUp(self) -> None:
        super().setUp()
        need_jdk()
        self.options = [*self.only("manhattan", "best", "example"), "manhattan"]

    def test_the_latest_attempt_counts_and_a_tie_is_unclear(self) -> None:
        # For each student: their first upload, their second, and the verdict.
        students: dict[str, tuple[Files, Files, str]] = {
            "renamed": ({FILE: WRONG}, {"DynamicManhattan (1).java": RIGHT}, "ok"),
            "made worse": ({FILE: RIGHT}, {"work.zip": zipped({FILE: WRONG})}, "wrong"),
            "helper mended": ({FILE: HELPED, "Sums.java": WRONG_HELPER}, {"Sums (1).java": HELPER}, "ok"),
            "rar replaced": ({"work.rar": "Rar!"}, {FILE: RIGHT}, "ok"),
            "rar last": ({FILE: RIGHT}, {"work.rar": "Rar!"}, "unclear"),
            "two copies": ({}, {FILE: WRONG, "DynamicManhattan (1).java": RIGHT}, "unclear"),
            "two helpers": ({}, {FILE: HELPED, "Sums.java": WRONG_HELPER, "Sums (1).java": HELPER}, "unclear"),
            "zip beside it": ({}, {FILE: WRONG, "final.zip": zipped({FILE: RIGHT})}, "unclear"),
            "equal copies": ({}, {FILE: RIGHT, "final.zip": zipped({FILE: RIGHT})}, "ok"),
        }
        files: dict[str, str | bytes] = {
            f"1-5 - foreign - 9 lokakuuta 2026 930/{FILE}": RIGHT,
            f"1-5 - foreign - 10 lokakuuta 2026 930/{FILE}": WRONG,
        }
        for name, (first, second, _) in students.items():
            files.update(within(f"1-5 - {name} - Oct 9, 2026 930 PM", first))
            files.update(within(f"1-5 - {name} - Oct 10, 2026 1022 AM", second))
        write_files(self.folder, {"download.zip": zipped(files)})
        done = self.script("grade.sh", *self.options, "download.zip")
        verdicts = {row["student"]: row["verdict"] for row in rows(done.stdout)}
        expected = {f"{name}_1": verdict for name, (_, _, verdict) in students.items()}
        self.assertEqual(verdicts, {**expected, "foreign_1": "unclear"})
        self.assertIn("grade.sh: 10 students; the layout is Brightspace\n", done.stderr)
        self.assertIn("grade.sh: 5 of 10 students are unclear", done.stderr)
        self.assertNotIn("whole class", done.stderr)

    def test_a_helper_that_belongs_to_nobody_is_no_ground_for_compile(self) -> None:
        files = {
            "ann+attempt.java": HELPED,
            "ann+helper.java": HELPER,
            "bob+attempt.java": changed(HELPED, "Sums.", "Totals."),
            "bob+main.java": "class Main { Totals totals; }",
        }
        expected = {
            "ann+attempt.java": "unclear Sums is missing, but 'ann+helper.java' has it",
            "ann+helper.java": "unclear no file declares",
            "bob+attempt.java": "compile cannot find symbol",
            "bob+main.java": "unclear no file declares",
        }
        self.assert_verdicts(self.grade(*self.options, write_files(self.folder / "class", files)), expected)

    def test_one_student_is_graded_again(self) -> None:
        write_files(self.folder, {FILE: RIGHT, "Ann.zip": zipped({FILE: HELPED, "Sums.java": HELPER})})
        for work in (FILE, "Ann.zip"):
            self.assert_verdicts(self.grade(*self.options, work), {work: "ok"})
