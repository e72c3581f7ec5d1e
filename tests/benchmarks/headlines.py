"""Keeps the headline figures in docs/headlines.json, and writes their tables in the README and the performance page."""

import json
import re
from pathlib import Path
from typing import Any

Row = dict[str, Any]
CHECKOUT = Path(__file__).resolve().parents[2]
WORK = {
    "vertex": "fit an asteroid of 1024 vertices as far as SHAPE's first iteration gets, as a whole command",
    "trace": "trace 8 million rays through a KB pair",
    "waves": "find the partially coherent focus of an undulator and a KB pair",
    "meerkat_4m": "image 4 million visibilities",
    "multiscale": "CLEAN a radio galaxy on several scales, as a whole command",
    "frame_to_attitude": "find the attitude of a star frame of a million pixels",
}


def _rounded(number: float) -> str:
    return f"{float(f'{number:.2g}'):,g}"


def _time(seconds: float) -> str:
    return f"{_rounded(seconds)} s" if seconds >= 0.1 else f"{_rounded(1000 * seconds)} ms"


def _put_table(page: str, introduction: str, rows: list[list[str]]) -> None:
    lines = [f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:])]
    block = "\n".join(["<!-- headlines -->", introduction, "", *lines, "", "<!-- end -->"])
    path = CHECKOUT / page
    path.write_text(re.sub(r"<!-- headlines -->.*<!-- end -->", lambda _: block, path.read_text(), flags=re.S))


def write_tables() -> None:
    """From the recorded figures alone."""
    figures = json.loads((CHECKOUT / "docs/headlines.json").read_text())
    method = f"Each figure is the median of {figures['runs']} runs on one core of {figures['processor']}."
    brief = [["Work", "Time", "Speed-up", "Against"]]
    full = [["Row", "Time", "Ratio", "Against", "Its time", "Our error", "Work"]]
    for row in figures["results"]:
        common = [_time(row["seconds"]), f"{_rounded(row['ratio'])}\N{MULTIPLICATION SIGN}"]
        peer = re.split("[,;]", row["peer"])[0] + (" (a recorded time)" if "recorded" in row["peer"] else "")
        brief.append([WORK[row["name"]], *common, peer])
        full.append([f"`{row['name']}`", *common, row["peer"], _time(row["peer_seconds"])])
        full[-1] += [f"{row['error']:.1e}", row["note"]]
    _put_table("README.md", method, brief)
    _put_table("docs/performance.md", method, full)


def record(rows: list[Row], runs: int) -> None:
    """Replaces the recorded figures with these."""
    by_name = {row["name"]: row for row in rows}
    model = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    figures = {
        "processor": f"an {model} with {rows[0]['instruction_set']}",
        "runs": runs,
        "results": [by_name[name] for name in WORK],
    }
    (CHECKOUT / "docs/headlines.json").write_text(json.dumps(figures, indent=2, ensure_ascii=False) + "\n")
    write_tables()
