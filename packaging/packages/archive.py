"""An archive of the installed tree with all that it loads, apart from the C library, the drivers and MPI."""

import shutil
import tarfile
from pathlib import Path

from bundle import bundle
from environment import Environment, binaries_in, oldest_glibc
from tree import look_in_lib

# What is loaded by name at run time, and so is missing from the programs' lists of libraries.
LOADED_LATER = [
    "bin/ffmpeg",
    "fonts/DejaVuSans.ttf",
    "lib/libXcursor.so.1",
    "lib/libtbbmalloc.so.2",
    *(
        f"lib/qt6/plugins/{name}.so"
        for name in (
            "iconengines/libqsvgicon",
            "imageformats/libqgif",
            "imageformats/libqjpeg",
            "imageformats/libqsvg",
            "platforminputcontexts/*",
            "platforms/libqoffscreen",
            "platforms/libqwayland",
            "platforms/libqxcb",
            "platformthemes/libqxdgdesktopportal",
            "wayland-decoration-client/libbradient",
            "wayland-graphics-integration-client/libqt-plugin-wayland-egl",
            "wayland-shell-integration/libxdg-shell",
            "xcbglintegrations/*",
        )
    ),
]


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    return entry.replace(uid=0, gid=0, uname="", gname="", mode=0o755 if entry.mode & 0o100 else 0o644, deep=False)


def make_archive(tree: Path, environment: Environment, version: str, out: Path, quick: bool) -> Path:
    """Adds to the tree, and packs it."""
    languages = [path.stem.removeprefix("skybeam_") for path in tree.glob("share/locale/skybeam/*.qm")]
    bundle(tree, environment, LOADED_LATER + [f"share/qt6/translations/qtbase_{each}.qm" for each in languages])
    glibc = oldest_glibc(binaries_in(tree))

    (tree / "libexec/skybeam").mkdir(parents=True)  # Off the user's PATH.
    look_in_lib((tree / "bin/ffmpeg").rename(tree / "libexec/skybeam/ffmpeg"), tree)
    (tree / "bin/skybeam-gui").rename(tree / "bin/skybeam-gui.bin")
    shutil.copytree(Path(__file__).parent.with_name("archive"), tree, dirs_exist_ok=True)
    (tree / "README").write_text((tree / "README").read_text().replace("@GLIBC@", glibc))

    name = f"skybeam-{version}-linux-x86_64"
    unfinished = tree.with_name("archive.part")
    with tarfile.open(unfinished, "w:gz", compresslevel=1 if quick else 6) as archive:
        archive.add(tree, name, filter=_without_owner)
    return unfinished.replace(out / f"{name}.tar.gz")
