"""Carries out the manual, follows its links, and checks its generated pages.

Each page runs from top to bottom in an empty folder, which is also the home folder, on a virtual display:

- an indented line that starts with `./run` is a command, for which `manual_run` stands in;
- a `python` block is a script;
- a block whose first line is `# NAME.ext` is saved under that name.

A command in inline code or in a fenced block is a pattern, with made-up files. Only its flags are checked.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
AT_THE_TOP = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md"]
PAGES = [*AT_THE_TOP, *(str(path.relative_to(CHECKOUT)) for path in sorted(CHECKOUT.glob("docs/**/*.md")))]
FENCED = r"^```(?P<language>\w*)\n(?P<block>(?s:.*?))^```$"
COMMAND = r"^ {4,}(?P<command>(?:\w+=\S* )*\./run\b(?:.*\\\n)*.*)"


def text_of(page):
    return (CHECKOUT / page).read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(FENCED, "", text_of(page), flags=re.MULTILINE)


def steps_of(page):
    for found in re.finditer(f"{FENCED}|{COMMAND}", text_of(page), re.MULTILINE):
        if found["command"]:
            yield found["command"]
        elif name := re.match(r"# ([\w-]+\.\w+)\n", found["block"]):
            yield f"printf %s {shlex.quote(found['block'])} >{name[1]}"
        elif found["language"] == "python":
            yield f"python -c {shlex.quote(found['block'])}"


@pytest.mark.parametrize("page", [page for page in PAGES if any(steps_of(page))])
def test_the_commands_run(page, build, tmp_path):
    (tmp_path / "run").symlink_to(Path(__file__).with_name("manual_run"))
    script = "\n".join(f"printf '$ %s\\n' {shlex.quote(step)} >&2\n{step}" for step in steps_of(page))
    environment = os.environ | {
        "HOME": str(tmp_path),
        "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache")),
        "PATH": f"{build / 'bin'}:{os.environ['PATH']}",
        "OMPI_ALLOW_RUN_AS_ROOT": "1",
        "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
        "PRTE_MCA_rmaps_default_mapping_policy": ":oversubscribe",
    }
    done = subprocess.run(
        [CHECKOUT / "tests/support/with_display", "bash", "-eo", "pipefail", "-c", script],
        cwd=tmp_path,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr[-2000:]


def test_the_patterns_use_real_commands_and_flags(build):
    def help_of(*words):
        return subprocess.run(
            [build / "bin/skybeam", *words, "--help"], capture_output=True, text=True, check=True
        ).stdout

    top = json.loads(subprocess.check_output([build / "bin/skybeam", "--describe"]))["usage"]["commands"]
    below = {each["name"]: [command["name"] for command in each["commands"]] for each in top}
    pattern = rf"(?:\./run|\bskybeam) ({'|'.join(below)})\b(?: ([a-z][\w-]*))?((?:\\\n|[^`#|\n])*)"
    faults = []
    uses = [(page, *use) for page in PAGES for use in re.findall(pattern, text_of(page))]
    for page, first, second, rest in uses:
        words = [first, second] if below[first] and second else [first]
        if len(words) == 2 and second not in below[first]:
            faults.append((page, *words))
        elif flags := set(re.findall(r"(?<= )--[a-z][\w-]*", rest)):
            faults += [(page, *words, flag) for flag in flags - set(re.findall(r"--[\w-]+", help_of(*words)))]
    assert len(uses) > 20
    assert faults == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    for target in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose_of(page))):
        if "://" not in target:
            name, _, anchor = target.partition("#")
            yield os.path.normpath(Path(page).parent / name) if name else page, anchor


def test_the_links_hold_in_the_checkout_and_in_an_installed_manual():
    broken = [
        (page, target, anchor)
        for page in PAGES
        for target, anchor in links_of(page)
        if not (CHECKOUT / target).is_file()
        or not target.startswith(("docs/", *AT_THE_TOP, "LICENSE", "CITATION.cff"))
        or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) - {target for target, _ in links_of("README.md")} == set()


def test_the_citation_has_this_version(build):
    version = subprocess.check_output([build / "bin/skybeam", "--version"], text=True).split()[-1]
    assert f"\nversion: {version}\n" in text_of("CITATION.cff")


def test_the_tables_of_speed_are_the_recorded_figures():
    figures = json.loads(text_of("docs/headlines.json"))
    for page in ("README.md", "docs/performance.md"):
        rows = re.search(r"<!-- headlines -->(.*)<!-- end -->", text_of(page), re.S)[1].strip().splitlines()
        ratios = [
            float(found[1].replace(",", ""))
            for row in rows
            if (found := re.search(r"\| ([\d,.]+)\N{MULTIPLICATION SIGN} \|", row))
        ]
        assert ratios == pytest.approx([row["ratio"] for row in figures["results"]], rel=0.05)
    assert {row["kind"] for row in figures["results"]} == {"peer"}


def test_the_reference_is_current(build, tmp_path):
    subprocess.run(
        [sys.executable, "-B", CHECKOUT / "packaging/generate/reference.py", build / "bin", tmp_path], check=True
    )
    written, kept = (
        {p.name: p.read_text() for p in each.iterdir()} for each in (tmp_path, CHECKOUT / "docs/reference")
    )
    assert [name for name in written | kept if written.get(name) != kept.get(name)] == [], "run ./run manual"


def test_the_reference_has_every_parameter_of_the_examples():
    missing = []
    for example in CHECKOUT.glob("resources/examples/*.skybeam"):
        project = tomllib.loads(example.read_text(encoding="utf-8"))
        sections = dict(
            re.findall(
                r"^## (\S+)\n([^#]*(?:#(?!#)[^#]*)*)", text_of(f"docs/reference/{project['workspace']}.md"), re.M
            )
        )
        for name, table in project.items():
            if isinstance(table, dict) and name not in ("output", "views"):
                general = re.sub(r"\d+", "M", re.sub(r"\d+", "N", name, count=1))
                missing += [
                    (example.name, name, key) for key in table if f"| `{key}` |" not in sections.get(general, "")
                ]
    assert missing == []
