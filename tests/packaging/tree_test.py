"""What `cmake --install` gives the desktop and the shell. `./run package check` tries the packages."""

import configparser
import json
import os
import re
import shlex
import shutil
import subprocess
from xml.etree import ElementTree

import pytest


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="module")
def tree(build, tmp_path_factory):
    """Installed below DESTDIR, as a distribution would, and then moved."""
    folder = tmp_path_factory.mktemp("tree")
    run("cmake", "--install", build, "--prefix", "/first_place", env=os.environ | {"DESTDIR": str(folder)})
    return (folder / "first_place").rename(folder / "Sky beam 星")


def test_no_file_names_the_trees_place_or_the_checkout(tree, checkout):
    for path in tree.rglob("*"):
        assert path.resolve().is_relative_to(tree)
        if path.is_file():
            content = path.read_bytes()
            assert b"first_place" not in content, path
            assert content.startswith(b"\x7fELF") or os.fsencode(f"{checkout}/") not in content, path


def test_the_desktop_files_are_valid(tree, needs):
    needs(shutil.which("desktop-file-validate") and shutil.which("appstreamcli"), "desktop-file-utils and appstream")
    assert run("desktop-file-validate", tree / "share/applications/skybeam.desktop") == ""
    (metainfo,) = tree.glob("share/metainfo/*.metainfo.xml")
    done = subprocess.run(
        ["appstreamcli", "validate", "--no-net", metainfo], capture_output=True, text=True, check=False
    )
    assert "Validation" in done.stdout
    # Skybeam has no home page.
    assert set(re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.MULTILINE)) <= {"url-homepage-missing"}


def test_the_desktop_files_agree(tree):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(tree / "share/applications/skybeam.desktop", encoding="utf-8")
    entry = parser["Desktop Entry"]
    assert os.access(tree / "bin" / entry["Exec"].split()[0], os.X_OK)
    assert (tree / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file()
    types = ElementTree.parse(tree / "share/mime/packages/skybeam.xml").getroot()
    patterns = {each.get("type"): each.find("{*}glob").get("pattern") for each in types}
    assert sorted(patterns.values()) == ["*.lesson", "*.lessonpack", "*.skybeam"]
    metainfo = ElementTree.parse(next(tree.glob("share/metainfo/*")))
    assert metainfo.findtext("launchable") == "skybeam.desktop"
    assert entry["MimeType"].split(";")[:-1] == list(patterns) == [each.text for each in metainfo.iter("mediatype")]


def test_the_manual_the_notices_and_the_translations_are_there(tree, checkout):
    for path in [checkout / "README.md", checkout / "LICENSE", *checkout.glob("docs/**/*.*")]:
        assert (tree / "share/doc/skybeam" / path.relative_to(checkout)).read_bytes() == path.read_bytes()
    assert (tree / "share/skybeam/catalogs/NOTICE").is_file()
    compiled = {path.stem for path in tree.glob("share/locale/skybeam/*.qm")}
    assert compiled == {path.stem for path in checkout.glob("translations/*.ts")}


def test_the_notices_name_each_library_that_is_linked(tree, checkout):
    binaries = [*tree.glob("bin/*"), *tree.glob("lib/**/*.so")]
    linked = set(re.findall(r"NEEDED.*\[(lib.*?)\.so", run("readelf", "--dynamic", *binaries)))
    named = tuple(re.findall(r"`(lib\S+)`", (checkout / "docs/third-party.md").read_text()))
    assert len(linked) > 20
    assert [name for name in linked - {"libc", "libm"} if not name.startswith(named)] == []


@pytest.mark.parametrize(
    ("page", "command"),
    [
        ("skybeam", "gui"),
        ("skybeam", "run"),
        ("skybeam-asteroid", "asteroid fit"),
        ("skybeam-beamline", "beamline diffract"),
        ("skybeam-radio", "radio image"),
        ("skybeam-stars", "stars render"),
    ],
)
def test_the_man_pages_have_every_flag_of_the_help(page, command, tree):
    flags = set(re.findall(r"--[a-z][\w-]*", run(tree / "bin/skybeam", *command.split(), "--help")))
    assert len(flags) > 8
    text = (tree / f"share/man/man1/{page}.1").read_text().replace(r"\-", "-")
    assert flags <= set(re.findall(r"--[a-z][\w-]*", text))
    assert rf"\fB\&{command}\fR" in text


def completions(shell, tree, line):
    """What the shell offers for the last word. For zsh, functions that print stand in for the line editor."""
    words = shlex.join(line.split(" "))
    if shell == "fish":
        script = f"source $argv[1]/fish/vendor_completions.d/skybeam.fish; complete -C '{line}' | cut -f1"
        return run("fish", "--no-config", "-c", script, tree / "share").split()
    script = {
        "bash": f"""source "$0/bash-completion/completions/skybeam"; COMP_WORDS=({words})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _skybeam; echo "${{COMPREPLY[@]}}" """,
        "zsh": f"""_describe() {{ print -- ${{(M)${{offered%%:*}}:#$words[-1]*}} }}
            compadd() {{ _describe }}; _files() {{ }}
            words=({words}); CURRENT=$#words; fpath=("$0/zsh/site-functions"); autoload _skybeam; _skybeam""",
    }[shell]
    return run(shell, "-c", script, tree / "share").split()


@pytest.mark.parametrize("shell", ["bash", *filter(shutil.which, ["zsh", "fish"])])
def test_the_shell_completes(shell, tree):
    expected = {
        "skybeam r": ["radio", "run"],
        "skybeam radio si": ["simulate"],
        "skybeam radio image stars --cell-a": ["--cell-arcsec"],
        "skybeam radio image --weighting ": ["briggs", "natural", "uniform"],
        "skybeam stars render --device c": ["cpu", "cuda"],
        "skybeam run --workspace stars --set attitude.roll": ["attitude.roll_deg="],
        "skybeam beamline trace --sweep element1.pitch_": ["element1.pitch_urad="],
        "skybeam gui --screen": ["--screenshot"],
        "skybeam gui --example stars-pl": ["stars-pleiades"],
    }
    assert {line: sorted(completions(shell, tree, line)) for line in expected} == expected


@pytest.mark.parametrize(("broken_drivers", "display"), [([], "host upload"), (["mesa", "indirect"], "no GL")])
def test_the_window_opens_from_the_moved_tree(broken_drivers, display, tree, checkout, tmp_path):
    """The X server offers GLX in both cases, as it does under ssh -X to a machine without a graphics driver."""
    for name in broken_drivers:
        (tmp_path / f"libGLX_{name}.so.0").write_text("not a library")
    start = [checkout / "tests/support/with_display", "env", f"LD_LIBRARY_PATH={tmp_path}", tree / "bin/skybeam"]
    report = json.loads(run(*start, "gui", "--example", "stars", "--screenshot", tmp_path / "window.png", "--json"))
    assert (report["workspace"], report["display"]) == ("stars", display)
    assert (tmp_path / "window.png").stat().st_size > 20_000
