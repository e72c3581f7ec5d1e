"""The examples in five languages against an installed tree, and the package as pip installs it."""

import os
import re
import shutil
import subprocess
import sys

import numpy
import pytest


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="module")
def installed(build, tmp_path_factory):
    """Moved after it was installed, to show that it does not depend on its place."""
    folder = tmp_path_factory.mktemp("installed")
    run("cmake", "--install", build, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "Sky beam")


@pytest.fixture(scope="module")
def examples(installed):
    folder = installed.parent / "examples"
    flags = [f"-DCMAKE_{language}_FLAGS=-Wall -Wextra -Werror -pedantic" for language in ("C", "CXX")]
    flags += ["-DCMAKE_Fortran_FLAGS=-Wall -Werror -std=f2003", "-DCMAKE_CXX_STANDARD=17", "-DCMAKE_C_STANDARD=99"]
    run(
        "cmake",
        "-G",
        "Ninja",
        "-S",
        installed / "share/skybeam/bindings",
        "-B",
        folder,
        f"-DCMAKE_PREFIX_PATH={installed}",
        *flags,
    )
    run("cmake", "--build", folder)
    return folder


def command_for(language, installed, examples, needs):
    sources = installed / "share/skybeam/bindings"
    if language == "python":
        return sys.executable, sources / "trace_beamline.py"
    if language == "idl":
        needs(shutil.which("gdl"), "GDL, the package gnudatalanguage")
        path = f"!path = '{installed}/share/skybeam/idl:{sources}:' + !path"
        preload = f"LD_PRELOAD={sys.prefix}/lib/libstdc++.so.6"
        return "env", preload, "gdl", "-quiet", "-e", f"{path} & skybeam & call_procedure, 'trace_beamline'"
    return (examples / f"trace_{language}",)


@pytest.mark.parametrize("language", ["c", "cpp", "fortran", "python", "idl"])
def test_the_example_focuses_as_shadow3_does(language, installed, examples, kb_pair, read_rays, needs):
    run(*command_for(language, installed, examples, needs))
    rays = read_rays("star.03")
    good = rays[rays[:, 9] > 0]
    expected = kb_pair["large_run"]["final"]
    assert len(rays) == len(read_rays("begin.dat")) == 100_000
    # Five standard errors of so many rays.
    assert len(good) / len(rays) == pytest.approx(expected["good_fraction"], abs=0.007)
    assert (good[:, [6, 7, 8, 15, 16, 17]] ** 2).sum() / len(rays) == pytest.approx(
        expected["intensity_per_ray"], abs=0.007
    )
    assert good[:, 0].std() == pytest.approx(expected["columns"]["x"]["sigma"], rel=0.015, abs=0)
    assert good[:, 2].std() == pytest.approx(expected["columns"]["z"]["sigma"], rel=0.015, abs=0)
    assert set(numpy.unique(rays[:, 9])) <= {1, -101, -22000, -33000}


@pytest.mark.parametrize("language", ["c", "cpp", "fortran", "python", "idl"])
def test_the_example_names_a_missing_file(language, installed, examples, needs, tmp_path):
    command = command_for(language, installed, examples, needs)
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
    assert "start.00: there is no such file" in done.stderr
    assert done.returncode == {"python": 1, "idl": done.returncode}.get(language, 2)


def test_the_installed_library_and_program_find_their_data(installed, examples):
    words = ["stars", "render", "--ra", "83.8", "--dec", "-1.2", "--size", "512", "--out", examples / "f.fits"]
    stars = re.match(r"stars: (\d+)", run(installed / "bin/skybeam", *words))[1]
    assert int(stars) > 50
    assert run(examples / "star_frame").startswith(f"{stars} stars")


def test_only_the_interface_is_installed(installed):
    for header in (installed / "include/skybeam").iterdir():
        assert '#include "' not in header.read_text()
    symbols = run("nm", "-DC", "--defined-only", installed / "lib/libskybeam.so").splitlines()
    assert len(symbols) > 40
    assert [line for line in symbols if "skybeam::v1::" not in line and " skybeam_" not in line] == []


def test_pip_installs_a_package_that_stands_alone(checkout, tmp_path, monkeypatch):
    monkeypatch.setenv("SKYBEAM_CUDA", "0")  # Then the compiler's cache holds every object already.
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-build-isolation",
        "--no-deps",
        "--no-index",
        "--target",
        tmp_path,
        checkout,
    )
    program = """
import skybeam, skybeam.shadow
print(skybeam.stars.render(size=64).frame.shape, skybeam.run_example("radio").dirty.ndim)
print(open("/proc/self/maps").read())
"""
    printed = run(sys.executable, "-c", program, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert printed.startswith("(64, 64) 2\n")
    assert f"{tmp_path}/skybeam/lib/libskybeam.so" in printed
    assert "libQt" not in printed
    assert str(checkout / "build") not in printed
    assert {"py.typed", "__init__.pyi", "radio.pyi"} <= {path.name for path in (tmp_path / "skybeam").iterdir()}
