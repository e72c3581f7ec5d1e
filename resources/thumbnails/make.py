"""Makes the gallery's pictures: tests/support/with_display ./run exec python resources/thumbnails/make.py"""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
WINDOW = (1366, 768)
SIZE = (448, 252)  # Twice the gallery's, for screens of high density.

# The view that stands for each example, and the width of the middle part of the window that is kept.
SHOWN = {
    "asteroid": ("model", 960),
    "beamline": ("diffraction", 900),
    "beamline-monochromator": ("layout", 1100),
    "beamline-bench": ("bench_top", 1100),
    "beamline-grating": ("beam", 800),
    "beamline-lenses": ("layout", 1100),
    "beamline-new": ("bench_side", 1100),
    "beamline-coherence": ("diffraction", 900),
    "beamline-heat-load": ("power_map", 900),
    "beamline-pinhole": ("diffraction", 480),
    "images": ("image", 1000),
    "radio": ("dirty", 480),
    "radio-wide-field": ("uv_grid", 480),
    "stars": ("star_field", 480),
    "stars-slew": ("star_field", 480),
    "stars-cubesat": ("star_field", 480),
    "stars-pleiades": ("star_field", 480),
}


def make(example: str, view: str, width: int, scratch: Path) -> None:
    shot = scratch / "window.png"
    options = ["--example", example, "--present", view, "--theme", "dark", "--size", f"{WINDOW[0]}x{WINDOW[1]}"]
    if example == "asteroid":
        options += ["--run", "fit"]
    if example == "beamline-heat-load":
        options += ["--run", "power"]
    subprocess.run(["skybeam", "gui", *options, "--screenshot", shot], check=True)
    height = width * SIZE[1] // SIZE[0]
    left, top = (WINDOW[0] - width) // 2, (WINDOW[1] - height) // 2
    with Image.open(shot) as window:
        part = window.convert("RGB").crop((left, top, left + width, top + height))
        part.resize(SIZE, Image.Resampling.LANCZOS).save(HERE / f"{example}.jpg", quality=82)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name, (shown, kept) in SHOWN.items():
            make(name, shown, kept, Path(folder))
