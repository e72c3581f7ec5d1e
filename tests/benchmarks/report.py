"""Runs the benchmark programs one after another and prints their results together."""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

import headlines
from headlines import Row

OTHER_PROGRAMS = re.compile(
    r"\b(SHAPE|convexinv|period_scan|SHADOW3|shadow3|FFresnel2D|SRW|WOFRY|ducc0?|WSClean|Difmap|cedar-solve|LOST)\b"
)
TITLES = {
    "peer": "Against other programs",
    "baseline": "Against Skybeam's own plain loops and other settings",
    "limit": "Against limits",
    "estimate": "Estimates, which are not measurements",
}
WITH_DISPLAY = Path(__file__).parent.parent / "support" / "with_display"


def command_for(program: Path) -> list[str]:
    """The window's benchmark needs a display."""
    return [str(WITH_DISPLAY), str(program)] if program.name == "bench_window" else [str(program)]


def select(programs: dict[str, Path], names: list[str]) -> dict[str, list[str]]:
    """Maps each group that is to run to its chosen benchmarks; an empty list means all of them."""
    if all(name in programs for name in names):
        return {group: [] for group in names or programs}
    members = {
        group: subprocess.check_output([*command_for(program), "--list"], text=True).split()
        for group, program in programs.items()
    }
    known = [*programs, *(name for group in members.values() for name in group)]
    for name in names:
        if name not in known:
            print(f"skybeam: there is no benchmark '{name}'; choose from {', '.join(known)}", file=sys.stderr)
            sys.exit(2)
    chosen = {group: [name for name in members[group] if name in names or group in names] for group in programs}
    return {group: wanted for group, wanted in chosen.items() if wanted}


def measure(program: Path, arguments: list[str], runs: int) -> tuple[list[Row], bool]:
    """Each row is the one with the median ratio among the runs. Also returns whether all went well."""
    tries: dict[str, list[Row]] = {}
    went_well = True
    for _ in range(runs):
        run = subprocess.run([*command_for(program), *arguments], stdout=subprocess.PIPE, text=True, check=False)
        went_well = went_well and run.returncode == 0
        for row in map(json.loads, run.stdout.splitlines()):
            tries.setdefault(row["name"], []).append(row)
    return [sorted(rows, key=lambda row: row["ratio"])[(len(rows) - 1) // 2] for rows in tries.values()], went_well


def with_kind(row: Row) -> Row:
    """Only another program stays under the key "peer". The rest move to "baseline", "limit" or "estimate"."""
    against = row["peer"]
    if against.startswith(("limit", "ESTIMATE")):
        kind = "limit" if against.startswith("limit") else "estimate"
    else:
        kind = "peer" if OTHER_PROGRAMS.search(against) else "baseline"
    names = {"peer": kind, "peer_seconds": f"{kind}_seconds"}
    return {"kind": kind} | {names.get(key, key): value for key, value in row.items()}


def print_table(kind: str, rows: list[Row]) -> None:
    """Prints the rows in aligned columns."""
    table = [["group", "name", "time, s", f"{kind}, s", "ratio", "error", kind, "work"]]
    for row in rows:
        times = [f"{row['seconds']:.3g}", f"{row[f'{kind}_seconds']:.3g}", f"{row['ratio']:.2f}"]
        error = f"{row['error']:.1e}" if row.get("error") is not None else ""
        table.append([row["group"], row["name"], *times, error, row[kind], row["note"]])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    print(TITLES[kind])
    for line in table:
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())
    print()


def main() -> int:
    """Returns 1 if any benchmark failed."""
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--device", choices=["cpu", "cuda"], help="where the timed work runs; the default is the CPU")
    parser.add_argument("--threads", type=int, help="in place of the count that a row's work names; 0 means all")
    parser.add_argument("--runs", type=int, default=1, help="give the median of so many runs of each row")
    parser.add_argument("--headlines", action="store_true", help="measure the README's rows, and rewrite its table")
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="a workspace, 'window', 'mpi', 'readers', or one benchmark"
    )
    arguments = parser.parse_args()
    if arguments.headlines:
        if arguments.names or arguments.device or arguments.threads is not None:
            parser.error("--headlines chooses its own rows, on one thread of the CPU")
        arguments.names, arguments.runs = list(headlines.WORK), max(arguments.runs, 3)

    programs = {path.name.removeprefix("bench_"): path for path in sorted(arguments.programs.glob("bench_*"))}
    rows: list[Row] = []
    failed = False
    given = {"--device": arguments.device, "--threads": arguments.threads}
    options = [str(word) for pair in given.items() if pair[1] is not None for word in pair]
    for group, wanted in select(programs, arguments.names).items():
        print(f"skybeam: measuring {group}", file=sys.stderr)
        measured, went_well = measure(programs[group], [*wanted, *options], arguments.runs)
        failed = failed or not went_well
        rows += [with_kind({"group": group, **row}) for row in measured]
    if arguments.headlines and not failed:
        headlines.record(rows, arguments.runs)
    if arguments.json:
        print(json.dumps({"results": rows}, indent=2))
    else:
        for kind in TITLES:
            if of_kind := [row for row in rows if row["kind"] == kind]:
                print_table(kind, of_kind)
        if options:
            print(f"Skybeam ran with {' '.join(options)}, whatever a row's work says.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
