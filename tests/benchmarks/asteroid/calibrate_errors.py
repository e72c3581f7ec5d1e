"""Counts how often the truth lies within the quoted errors, for random bodies and noises.

Run it as `./run exec python tests/benchmarks/asteroid/calibrate_errors.py ellipsoids|rough FIRST_SEED COUNT`.
Ellipsoids go through `fit` and `table` from a wrong start, and rough bodies through `reconstruct` with a period scan.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

CASE = Path(__file__).resolve().parents[2] / "compute/asteroid/samples/errors"
KEYS = ("diameter_km", "volume_km3", "pole_lambda_deg", "pole_beta_deg", "period_h")
GRID = ("--pos-pixels", 45)
SCAN = ("--poles", 20, "--period-from-h", 5.39, "--period-to-h", 5.41)


def asteroid(*words: object) -> Any:
    """The report of one job."""
    command = ["skybeam", "asteroid", *map(str, words), "--json", "--threads", "1", "--device", "cpu"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def mod_text(shape: str, angles: list[float], spin: str) -> str:
    """The case's mod file with another component, other Euler angles and another rate."""
    text = re.sub(r"ellipse.*\{number of theta steps\}", shape, (CASE / "free.mod").read_text(), flags=re.DOTALL)
    for number, angle in enumerate(angles):
        text = re.sub(rf"\S+ \{{angle {number}\}}", str(angle), text)
    return text.replace("c 1600", spin)


def bodies(seed: int, *, rough: bool) -> tuple[str, str]:
    """The truth and the first guess. A rough body has bumps of degree 3 to 7."""
    draw = random.Random(seed)
    length, height = draw.uniform(1.15, 1.45), draw.uniform(0.75, 0.95)
    angles = [draw.uniform(0, 360), draw.uniform(30, 150), draw.uniform(0, 360)]
    if rough:
        bumps = [draw.gauss(0, 0.06 / degree**2) for degree in range(3, 8) for _ in range(2 * degree + 1)]
        values = " ".join(f"c {value}" for value in [length, 1, height, 0.6, *[0] * 8, *bumps])
        return mod_text(f"harmonic 7 {values} 30", angles, f"c {draw.gauss(1600, 1)}"), (CASE / "free.mod").read_text()
    truth = mod_text(f"ellipse f {1.2 * length} f {length} f {1 / height} 20", angles, f"f {draw.gauss(1600, 0.3)}")
    return truth, mod_text("ellipse f 1.55 f 1.3 f 1.2 20", [draw.gauss(angle, 5) for angle in angles], "f 1600")


def misses(seed: int, folder: Path, *, rough: bool) -> dict[str, float]:
    """For each quantity, the model's distance from the truth in units of that error."""
    par, truth, first, out = CASE / "write.par", folder / "truth.mod", folder / "first.mod", folder / "model"
    for path, text in zip((truth, first), bodies(seed, rough=rough), strict=True):
        path.write_text(text)
    true = asteroid("moments", par, truth)
    asteroid("save", par, first, CASE / "small.obs", *GRID, "--truth", truth, "--seed", seed, "--out", folder / "data")
    files = (par, first, folder / "data/model.obs", *GRID, "--out", out)
    if rough:
        table = asteroid("reconstruct", *files, *SCAN)["table"]
    else:
        asteroid("fit", *files)
        table = asteroid("table", par, out / "fitted.mod", out / "fitted.obs", *GRID)["table"]
    gaps = {key: (table[key]["value"] - true[key] + 180) % 360 - 180 for key in KEYS}
    print(seed, *(f"{gap:+.2g} ({table[key]['error']:.2g})" for key, gap in gaps.items()), sep="\t", flush=True)
    return {key: abs(gap) / table[key]["error"] for key, gap in gaps.items()}


def main() -> None:
    """Prints each body's distances and errors, and then the shares."""
    rows = []
    for seed in range(int(sys.argv[2]), int(sys.argv[2]) + int(sys.argv[3])):
        with tempfile.TemporaryDirectory() as folder:
            rows.append(misses(seed, Path(folder), rough=sys.argv[1] == "rough"))
    for key in rows[0]:
        print(key, *(f"{sum(row[key] < limit for row in rows) / len(rows):.0%} within {limit}" for limit in (1, 3)))


if __name__ == "__main__":
    main()
