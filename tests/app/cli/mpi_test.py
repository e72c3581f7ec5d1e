"""The command line under mpirun, on one machine and through shared memory alone."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import numpy
import pytest

MPIRUN = [
    "mpirun",
    "--allow-run-as-root",
    "--oversubscribe",
    "--bind-to",
    "none",
    "--mca",
    "pml",
    "ob1",
    "--mca",
    "btl",
    "self,sm",
]
LIMIT_S = 300  # It only ends a test that hangs.


@pytest.fixture
def skybeam(build, tmp_path, monkeypatch):
    """Gives the words that start the program on so many ranks."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return lambda ranks, *words: [
        *([*MPIRUN, "-n", str(ranks)] if ranks > 1 else []),
        build / "bin/skybeam",
        *map(str, words),
    ]


def finish(command):
    return subprocess.run(command, capture_output=True, text=True, timeout=LIMIT_S, check=False)


def report_of(command):
    done = finish([*command, "--json", "--device", "cpu"])
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if not path.name.startswith(".")}


def test_rays_are_the_same_in_all_three_outputs(skybeam, kb_pair, read_rays, read_fits):
    trace = "beamline", "trace", ".", "--rays", 70_001
    one = report_of(skybeam(1, *trace, "--out", "merged1"))
    report_of(skybeam(1, *trace, "--ray-output", "histogram", "--out", "histogram1"))
    assert one["good_fraction"] == pytest.approx(kb_pair["large_run"]["final"]["good_fraction"], abs=0.008)
    for ranks in (2, 4):
        many = report_of(skybeam(ranks, *trace, "--out", f"merged{ranks}"))
        assert many["mpi"]["ranks"] == ranks
        assert many["good_fraction"] == one["good_fraction"]
        assert many["sigma"] == pytest.approx(one["sigma"], rel=1e-9, abs=0)
        assert contents(f"merged{ranks}") == contents("merged1")
        report_of(skybeam(ranks, *trace, "--ray-output", "histogram", "--out", f"histogram{ranks}"))
        assert read_fits(f"histogram{ranks}/histogram.fits") == pytest.approx(
            read_fits("histogram1/histogram.fits"), rel=1e-6
        )
    report_of(skybeam(4, *trace, "--ray-output", "per_rank", "--out", "apart"))
    parts = [read_rays(f"apart/star.03-{rank}") for rank in (1, 2, 3, 4)]
    assert [len(part) for part in parts] == [17_500, 17_500, 17_500, 17_501]
    assert numpy.array_equal(numpy.concatenate(parts), read_rays("merged1/star.03"))


def test_there_may_be_more_ranks_than_rays(skybeam, kb_pair):
    for ranks in (1, 4):
        report_of(skybeam(ranks, "beamline", "trace", ".", "--rays", 3, "--out", ranks))
    assert contents("4") == contents("1")


@pytest.mark.parametrize("method", ["direct", "fast"])
def test_diffraction_sums_agree(method, skybeam, read_fits):
    sizes = "--set", "diffraction.rays=20000", "--set", "diffraction.x_pixels=48", "--set", "diffraction.z_pixels=40"
    for ranks in (1, 2, 4):
        words = "run", "--example", "beamline-pinhole", *sizes, "--set", f"diffraction.method={method}"
        words += "--set", "source.sampling=random"
        report = report_of(skybeam(ranks, *words, "--out", f"{ranks}.fits"))
        assert report["rays"] == 20_000
        # The sums are in single precision.
        assert read_fits(f"{ranks}.fits") == pytest.approx(read_fits("1.fits"), abs=1e-5 * report["peak"])


def test_radio_images_and_clean_agree(skybeam, reference, read_fits):
    file = reference / "radio/data/uvfits/vlba_m87_8ghz.uvfits"
    words = "radio", "image", file, "--size", 128, "--cell-arcsec", 0.0002, "--accuracy", 1e-8, "--robust", 0
    words += "--clean", "cotton_schwab", "--threshold-jy", 0.02
    for ranks in (1, 2, 4):
        report = report_of(skybeam(ranks, *words, "--out", f"{ranks}.fits"))
        assert report["clean"]["major_cycles"] > 1
        assert ranks == 1 or report["mpi"]["bytes_exchanged"] > 3 * 8 * 128**2
        assert read_fits(f"{ranks}.fits") == pytest.approx(read_fits("1.fits"), abs=1e-12)
        for product in ("model", "residual", "restored"):
            assert read_fits(f"{ranks}-{product}.fits") == pytest.approx(read_fits(f"1-{product}.fits"), abs=1e-6)


def test_star_frames_are_the_same_and_are_not_made_twice(skybeam):
    words = "stars", "sequence", "--size", 96, "--frames", 7, "--rate", 0, 1, 0.5, "--simulator", "star_centric"
    for ranks in (1, 2, 4):
        assert report_of(skybeam(ranks, *words, "--out", ranks))["skipped"] == 0
        assert contents(str(ranks)) == contents("1")
    frames = {f"frame_{frame:06}.{kind}" for frame in range(7) for kind in ("fits", "truth.csv")}
    assert set(contents("1")) == frames | {"attitudes.csv", "made-by-sequence.skybeam"}
    Path("4/frame_000003.fits").unlink()
    assert report_of(skybeam(2, *words, "--out", 4))["skipped"] == 6
    assert contents("4") == contents("1")
    assert report_of(skybeam(1, *words, "--roll", 5, "--out", 4))["skipped"] == 0
    assert report_of(skybeam(1, *words, "--out", 4))["skipped"] == 0
    assert contents("4") == contents("1")


def test_pole_scans_agree_and_are_not_made_twice(skybeam, made):
    case = made / "asteroid/cases/ellipsoid"
    words = "asteroid", "poles", case / "fit.par", case / "start.mod", case / "case.obs"
    for ranks in (1, 2, 4):
        assert report_of(skybeam(ranks, *words, "--out", ranks))["skipped"] == 0
        assert contents(str(ranks)) == contents("1")
    assert len(contents("1")["poles.csv"].splitlines()) > 40
    assert report_of(skybeam(2, *words, "--out", 4))["skipped"] >= 40
    assert contents("4") == contents("1")


@pytest.mark.parametrize(
    ("example", "options"),
    [
        ("asteroid", ["--sweep", "input.seed=1,2,3"]),
        ("beamline", ["--sweep", "source.seed=1:3:3", "--set", "source.rays=5000", "--threads", 1]),
        ("radio", ["--sweep", "imaging.size_px=32,48,64", "--threads", 1]),
        ("stars", ["--sweep", "attitude.ra_deg=0:90:3", "--set", "simulator.method=star_centric"]),
    ],
)
def test_a_sweep_is_shared_out_in_any_workspace(example, options, skybeam):
    for ranks in (1, 2):
        report = report_of(skybeam(ranks, "run", "--example", example, *options, "--sweep-table", f"{ranks}.csv"))
        assert report["skipped"] == 0
    rows = Path("2.csv").read_text().splitlines()
    assert len({row.partition(",")[2] for row in rows}) == 4
    assert rows == Path("1.csv").read_text().splitlines()


def test_a_job_that_cannot_be_shared_says_so(skybeam):
    report = report_of(skybeam(2, "stars", "render", "--size", 32, "--out", "f.fits"))
    assert "first rank alone" in report["warnings"][0]
    assert Path("f.fits").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["radio", "image", "gone.uvfits", "--out", "out/a.fits"], "gone.uvfits: there is no such file"),
        (["stars", "render", "--nonesuch"], "--help"),
        # Only the second rank fails, while the first has hours of work.
        (
            ["run", "--example", "beamline", "--sweep", "source.rays=1e11,-5", "--sweep-table", "out/t.csv"],
            "rays is -5",
        ),
    ],
)
def test_bad_input_ends_the_job_with_one_message(words, message, skybeam):
    done = finish(skybeam(3, *words))
    assert done.returncode == 2
    assert done.stderr.count("skybeam:") == 1
    assert message in done.stderr
    assert not Path("out").exists()


@pytest.mark.parametrize("victim", [0, 1])
def test_a_dead_rank_ends_the_job_and_leaves_no_result(victim, skybeam):
    words = "run", "--example", "beamline", "--sweep", "source.rays=10,10,1e11,1e11", "--sweep-table", "t.csv"
    with subprocess.Popen(skybeam(2, *words), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as job:
        try:
            for _ in range(LIMIT_S * 20):
                if all(Path(f".t.csv.finished/sweep/{point}").exists() for point in (0, 1)) or job.poll() is not None:
                    break
                time.sleep(0.05)
            ranks = sorted(map(int, Path(f"/proc/{job.pid}/task/{job.pid}/children").read_text().split()))
            os.kill(ranks[victim], signal.SIGKILL)
            out, err = job.communicate(timeout=LIMIT_S)
        finally:
            job.terminate()
    assert job.returncode != 0
    assert (out, err.count("signal 9"), err.count("skybeam:")) == ("", 1, 0)
    assert not Path("t.csv").exists()
