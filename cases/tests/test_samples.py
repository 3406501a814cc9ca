"""`samples.py` writes the model-written students, also when it is called as a script from another folder."""

from kit.exercises import TeacherError
from kit.samples import variant
from tests.support import KitTest


class Samples(KitTest):
    def test_the_script_writes_a_folder_for_each_student(self) -> None:
        done = self.script("kit/samples.py", "mines", "java", "class")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertTrue((self.folder / "class/textbook/BNBMinePlanter.java").is_file())

    def test_a_variant_replaces_lines_at_their_indentation(self) -> None:
        self.assertEqual(variant("a\n  b\n", "name ok\n- b\n+ c\n").source, "a\n  c\n")

    def test_lines_that_occur_twice_are_refused(self) -> None:
        with self.assertRaisesRegex(TeacherError, "occur 2 times"):
            variant("b\nb\n", "name ok\n- b\n+ c\n")
