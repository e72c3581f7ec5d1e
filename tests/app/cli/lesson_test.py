"""Packs and summaries, on the command line and in Python. Python's own zipfile and csv read what is written."""

import csv
import json
import shlex
import shutil
import stat
import subprocess
import tomllib
import zipfile
from pathlib import Path

import pytest
import skybeam


@pytest.fixture
def lesson(build, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        words = [build / "bin/skybeam", "lesson", *shlex.split(line), "--json"]
        done = subprocess.run(words, capture_output=True, check=False)
        return json.loads(done.stdout) | {"status": done.returncode}

    return run


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def one_step(workspace, lines):
    return f'format = 2\nworkspace = "{workspace}"\ntitle = "T"\n[[step]]\ntext = "Look."\n{lines}\n'


def test_a_pack_holds_what_the_lesson_reads_wherever_that_lies(lesson, checkout):
    write("private/sky/few.csv", "ra_deg,dec_deg,mag\n10,20,3\n")
    write("private/sky/marks.csv", "secret")
    write("private/other/more.csv", "ra_deg,dec_deg,mag\n10,20,5\n")
    write("class/p.skybeam", 'format = 1\nworkspace = "stars"\n[input]\ncatalog = "../private/sky/few.csv"\n')
    shutil.copy(checkout / "resources/lessons/pictures/baseline.svg", "class/b.svg")
    more = Path("private/other/more.csv").resolve()
    write(
        "class/a.lesson",
        one_step("stars", f"project = 'p.skybeam'\npicture = 'b.svg'\nreveal.set.input.catalog = '{more}'"),
    )
    assert lesson("pack class/a.lesson --out week.lessonpack")["status"] == 0
    with zipfile.ZipFile("week.lessonpack") as pack:
        assert sorted(pack.namelist()) == ["data/other/more.csv", "data/sky/few.csv", "pictures/1-b.svg", "week.lesson"]
        assert pack.read("data/sky/few.csv") == Path("private/sky/few.csv").read_bytes()
        step = tomllib.loads(pack.read("week.lesson").decode())["step"][0]
    assert step["set"]["input"]["catalog"] == "data/sky/few.csv"
    assert step["reveal"]["set"]["input"]["catalog"] == "data/other/more.csv"

    shutil.rmtree("private")
    assert lesson("unpack week.lessonpack --out home")["lesson"] == "home/week.lesson"
    assert skybeam.lesson.pack("home/week.lesson", out="again.lessonpack")["steps"] == 1
    assert "new or empty folder" in lesson("unpack week.lessonpack --out class")["error"]


def test_a_pack_takes_the_files_that_data_files_name(lesson, kb_pair):
    write("a.lesson", one_step("beamline", "defaults = true\nset.input.system = 'start.00'"))
    files = lesson("pack a.lesson --out a.lessonpack")["files"]
    assert {"data/rh.dat", "data/start.00", "data/start.03"} <= set(files)

    whole = Path("rh.dat").resolve()
    for start in Path().glob("start.0*"):
        start.write_text(start.read_text().replace("rh.dat", str(whole)))
    before = Path("a.lessonpack").read_bytes()
    assert "by its whole path" in lesson("pack a.lesson --out a.lessonpack --force")["error"]
    assert Path("a.lessonpack").read_bytes() == before
    assert list(Path().glob(".skybeam*")) == []


def test_every_built_in_and_released_lesson_packs(lesson, checkout):
    paths = [*checkout.glob("resources/lessons/*.lesson"), *checkout.glob("tests/compute/lessons/released/*.lesson")]
    assert len(paths) >= 15
    for path in paths:
        assert skybeam.lesson.pack(path, out="a.lessonpack", force=True)["steps"] == path.read_text().count("[[step]]")


@pytest.mark.parametrize(
    ("lines", "out", "message"),
    [
        ("set.input.catalog = 'gone.csv'", "a.lessonpack", "gone.csv"),
        ("set.exposure.tim_s = 1", "a.lessonpack", "a.lesson:6: there is no parameter"),
        ("picture = 'a.lesson'", "a.lessonpack", "PNG, JPEG or SVG"),
        ("", "a.zip", "ends in .lessonpack"),
        ("", "a.lesson", "the file exists"),
    ],
)
def test_a_faulty_lesson_makes_no_pack(lesson, lines, out, message):
    write("a.lesson", one_step("stars", lines))
    report = lesson(f"pack a.lesson --out {out}")
    assert (report["status"], message in report["error"]) == (2, True), report
    assert [path.name for path in Path().iterdir()] == ["a.lesson"]


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize(
    "name", ["../out.txt", "a/../../out.txt", "WHOLE", "..\\out.txt", "LINK", "a.lesson", "b.lesson"]
)
def test_nothing_is_unpacked_outside_its_folder(lesson, tmp_path, name):
    entry = zipfile.ZipInfo(str(tmp_path / "out.txt") if name == "WHOLE" else name)
    entry.external_attr = (stat.S_IFLNK if name == "LINK" else stat.S_IFREG) << 16
    with zipfile.ZipFile("a.lessonpack", "w") as pack:
        pack.writestr("a.lesson", one_step("stars", ""))
        pack.writestr(entry, "..")
    report = lesson("unpack a.lessonpack --out here")
    assert (report["status"], "a.lessonpack: " in report["error"]) == (2, True)
    assert [path.name for path in Path().iterdir()] == ["a.lessonpack"]


def test_a_pack_that_is_cut_short_or_swells_is_refused(lesson):
    with zipfile.ZipFile("a.lessonpack", "w", zipfile.ZIP_DEFLATED) as pack:
        pack.writestr("a.lesson", one_step("stars", ""))
        pack.writestr("zeros", bytes(20_000_000))
    assert "100 times its size" in lesson("unpack a.lessonpack --out here")["error"]
    Path("a.lessonpack").write_bytes(Path("a.lessonpack").read_bytes()[:-30])
    assert "not a whole pack" in lesson("unpack a.lessonpack --out here")["error"]


def answers(student, given, sitting=None, saved="2026-03-01T10:00:00Z", right=2):
    questions = [
        f'step = 1\nkind = "choice"\nquestion = "Which?"\nchoices = ["=1+1", "$x^2$"]\nright = [{right}, {right}]',
        'step = 3\nkind = "number"\nquestion = "How far?"\nunit = "m"\nright = [-11, -9]',
        'step = 4\nkind = "goal"\nquestion = "Focus."\nright = [-inf, 1]',
    ]
    text = (
        f'format = 1\nlesson = "Light"\nstudent = {json.dumps(student)}\nsitting = {json.dumps(sitting or student)}\n'
    )
    text += f'attempt = 1\nsaved = "{saved}"\n'
    for question, answer in zip(questions, given, strict=True):
        text += f"[[answer]]\n{question}\n" + ("" if answer is None else f"given = {answer}\n")
    return text + "[end]\n"


def test_a_folder_of_answers_is_counted_by_question(lesson):
    write("in/a.answers", answers("Student A", [2, -9, 0.5]))
    write("in/a-early.answers", answers("Student A", [1, None, None], saved="2026-03-01T09:00:00Z"))
    write("in/platform/17/b.answers", answers("=SUM(A1) 学生", [1, -12.5, 3.0]))
    write("in/c.answers", answers('C, "the third"', [2, 4, None]))
    write("in/cut.answers", answers("D", [2, -10, 0.5])[:-8])
    write("in/edited.answers", answers("E", [1, -10, 0.5], right=1))
    write("in/notes.txt", "x")
    report = lesson("summary in --out marks.csv")
    first, edited = report["lessons"]
    assert [(each["step"], each["answered"], each["right"]) for each in first["questions"]] == [
        (1, 3, 2),
        (3, 3, 1),
        (4, 2, 1),
    ]
    assert [list(each["answers"].values()) for each in first["questions"]] == [[1, 2], [1, 1, 1], [1, 1]]
    assert [each.get("median") for each in first["questions"]] == [None, -9, 1.75]
    assert (edited["title"], [each["name"] for each in edited["students"]]) == ("Light (2)", ["E"])
    for name in ("a-early.answers", "cut.answers", "edited.answers", "notes.txt"):
        assert sum(f"{name}:" in warning for warning in report["warnings"]) == 1

    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [
            [row[key] for key in ("student", "right", "step_1", "step_3", "step_4_right")]
            for row in csv.DictReader(file)
        ]
    assert rows[:3] == [
        ["'=SUM(A1) 学生", "0", "'=1+1", "-12.5", "0"],
        ['C, "the third"', "1", "x^2", "4", ""],
        ["Student A", "3", "x^2", "-9", "1"],
    ]
    with pytest.warns(skybeam.JobWarning):
        assert skybeam.lesson.summary("in")["lessons"] == report["lessons"]


def test_a_summary_replaces_nothing_by_surprise(lesson):
    write("in/a.answers", answers("A", [2, -9, 0.5]))
    write("marks.csv", "my own marks")
    with pytest.raises(skybeam.InputError, match="the file exists"):
        skybeam.lesson.summary("in", out="marks.csv")
    assert lesson("summary in --out in/a.answers --force")["status"] == 2
    assert Path("marks.csv").read_text() == "my own marks"
    assert lesson("summary in --out marks.csv --force")["status"] == 0
    write("bad/a.answers", answers("A", [3, -9, 0.5]))
    assert "a.answers:13: 'given' must be a whole number from 1 to 2" in lesson("summary bad")["error"]
    assert "cannot be read" in lesson("summary nowhere")["error"]
