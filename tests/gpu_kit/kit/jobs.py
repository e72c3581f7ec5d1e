"""The jobs that the kit runs, as the command line's documented words."""

import shlex
from dataclasses import dataclass

from .session import Skip, Words

BENCH = "reference/asteroid/cases/bench"


@dataclass(frozen=True)
class Job:
    name: str
    words: str
    full: str  # Further words for the real size,
    small: str | None  # and for one that the harness can run. None leaves the job out there.
    tolerance: float  # Of the peak for an image, and relative for a number.
    numbers: tuple[str, ...] = ()  # Places in the report. Without any, the job's image is compared.
    tipped: float = 0  # The share of pixels that may miss the tolerance, where rounding tips a draw or a bin.

    def at_size(self, small: bool) -> Words:
        size = self.small if small else self.full
        if size is None:
            raise Skip("it has no small size")
        return shlex.split(f"{self.words} {size}")


def sets(*assignments: str) -> str:
    return " ".join(f"--set {each}" for each in assignments)


def _trace(name: str, project: str, rays: str) -> Job:
    words = f"run {project} --job plot"
    return Job(name, words, sets(f"source.rays={rays}"), sets("source.rays=1500"), 1e-5, tipped=1e-4)


def fresnel(name: str, rays: int, *assignments: str) -> Job:
    # The source comes closer, because the last bit of a path of 40 m is 3e-4 rad and would hide a kernel's error.
    closer = [
        "element1.distance_m=0.4",
        *(f"source.{axis}_{end}" for axis in "xz" for end in ("min_urad=-60", "max_urad=60")),
    ]
    words = f"run --example beamline-pinhole {sets('source.sampling=random', *closer, *assignments)}"
    small = sets("diffraction.rays=400", "diffraction.x_pixels=24", "diffraction.z_pixels=16")
    return Job(name, words, sets(f"diffraction.rays={rays}"), small, 1e-4)


def _radio(name: str, full: str, tolerance: float, *assignments: str, numbers: tuple[str, ...] = ()) -> Job:
    small = sets("array.antennas=6", "observing.times=8", "imaging.size_px=32", "gridder.planes=4")
    return Job(name, f"run --example radio-wide-field {sets(*assignments)}", full, small, tolerance, numbers)


def _stars(name: str, example: str, stars: int, tolerance: float, *assignments: str, tipped: float = 0) -> Job:
    full = sets("camera.width_px=2048", "camera.height_px=2048", f"sky.false_stars={stars}")
    small = sets(
        "camera.width_px=64", "camera.height_px=48", "camera.fov_deg=2", "sky.false_stars=20", "psf.stamp_px=8"
    )
    return Job(name, f"run --example {example} {sets(*assignments)}", full, small, tolerance, tipped=tipped)


_DIRECT = "diffraction.method=direct"
_DIRTY = "clean.clean=none"
_QUIET = "sensor.noise=false"
_MANY = sets("array.antennas=100", "observing.times=800", "imaging.size_px=1024", "imaging.cell_arcsec=70")
_ASTEROID = "run --example asteroid --job"
_COARSE = sets("sky.pos_pixels=21")

JOBS = [
    _trace("trace", "--example beamline", "2e7"),
    _trace("trace_grating", "--example beamline-grating", "2e7"),
    _trace("trace_monochromator", "--example beamline-monochromator", "2e7"),
    _trace("trace_lenses", "projects/lenses.skybeam", "2e6"),
    _trace("trace_acceptance", "projects/acceptance.skybeam", "2e5"),
    fresnel("fresnel_by_pixel", 50_000, _DIRECT),
    fresnel("fresnel_by_ray", 20_000, _DIRECT, "diffraction.gpu_algorithm=ray"),
    fresnel("fresnel_line", 1_000_000, _DIRECT, "diffraction.detector=line"),
    fresnel("fresnel_fast", 1_000_000, "diffraction.method=fast"),
    _radio("radio_wstacking", _MANY, 1e-4, _DIRTY),
    _radio("radio_double", "", 1e-8, _DIRTY, "gridder.accuracy=1e-9"),
    _radio("radio_exact", "", 1e-6, _DIRTY, "gridder.gridder=exact"),
    _radio("radio_wprojection", sets("gridder.planes=32"), 1e-3, _DIRTY, "gridder.gridder=wprojection"),
    _radio("radio_clean", "", 1e-2, numbers=("clean.model_flux_jy", "clean.restored_peak.value")),
    Job("asteroid", f"{_ASTEROID} evaluate", "", _COARSE, 1e-6, ("objective", "chi2")),
    Job(
        "asteroid_large",
        f"asteroid evaluate {BENCH}/vertex8192_651.par {BENCH}/vertex8192.mod {BENCH}/case.obs",
        "",
        None,
        1e-6,
        ("objective", "chi2"),
    ),
    # Rounding leads two searches along different paths to the same valley.
    Job("asteroid_fit", f"{_ASTEROID} fit", "", None, 2e-2, ("objective",)),
    Job("asteroid_poles", f"{_ASTEROID} poles", sets("scan.poles=12"), None, 5e-2, ("poles.0.objective",)),
    _stars("stars", "stars", 1_000_000, 1e-5, _QUIET, "simulator.method=star_centric"),
    _stars("stars_table", "stars", 1_000_000, 1e-3, _QUIET, "simulator.method=adaptive"),
    _stars("stars_airy", "stars-pleiades", 300, 1e-4, _QUIET, "simulator.method=star_centric"),
    _stars("stars_airy_table", "stars-pleiades", 300, 1e-4, _QUIET, "simulator.method=adaptive"),
    _stars("stars_trails", "stars-slew", 1000, 1e-4, _QUIET, "simulator.method=star_centric"),
    _stars("stars_noise", "stars-cubesat", 1000, 1e-6, "simulator.method=star_centric", tipped=1e-2),
]
BY_NAME = {job.name: job for job in JOBS}
