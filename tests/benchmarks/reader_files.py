"""Writes a file of any size for each reader, and names the least job that reads it."""

import base64
import gzip
import itertools
import math
import pickle
import struct
import subprocess
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

Writer = Callable[[Path, int], str]
ROWS: dict[str, tuple[Writer, int, str]] = {}


def row(usual: int, things: str) -> Callable[[Writer], Writer]:
    """Registers a function that writes so many things into a folder, and returns the arguments that read them there."""

    def register(write: Writer) -> Writer:
        ROWS[write.__name__] = (write, usual, things)
        return write

    return register


def save(path: Path, *parts: str | Iterable[str]) -> None:
    """Writes single lines and runs of lines."""
    with path.open("w") as file:
        for part in parts:
            file.writelines(line + "\n" for line in ([part] if isinstance(part, str) else part))


# Asteroid

ZEROS = "c 0 c 0 c 0 "
LAWS_AND_SPIN = f"1 cosine c 0.1 c 1 0 2011 9 12 0 0 0 {ZEROS} c 0 c 0 c 1000 c 1 c 1 c 1 {ZEROS * 2} 0"
EPHEMERIS = "2\n2011 9 11 0 0 0 1 -17 2\n2011 9 14 0 0 0 1.01 -17.01 2"


def save_ellipsoid(folder: Path) -> None:
    save(folder / "a.par", "PARAMETERS pos_pixels 15 pos_width 4 PENALTIES 0")
    save(folder / "a.mod", f"1 {ZEROS * 2} ellipse c 1 c 1 c 1 4 {LAWS_AND_SPIN}")


def spindle(count: int) -> tuple[list[str], list[str]]:
    """Two cones on one rim, as rows of coordinates and of vertex numbers from 0. The tips come first."""
    rim = count - 2
    angles = (2 * math.pi * i / rim for i in range(rim))
    vertices = ["0 0 1", "0 0 -1", *(f"{math.cos(a):.9f} {math.sin(a):.9f} 0" for a in angles)]
    sides = [(2 + i, 2 + (i + 1) % rim) for i in range(rim)]
    return vertices, [f"{a} {b} 0" for a, b in sides] + [f"{b} {a} 1" for a, b in sides]


@row(10_000, "vertices")
def shape_mod(folder: Path, count: int) -> str:
    save_ellipsoid(folder)
    vertices, facets = spindle(count)
    head = f"1 {ZEROS * 2} vertex {count} c 1 c 1 c 1"
    save(folder / "a.mod", head, (f"f 0 {v} {v}" for v in vertices), str(len(facets)), facets, LAWS_AND_SPIN)
    return "asteroid moments a.par a.mod"


@row(25_000, "vertices")
def mesh(folder: Path, count: int) -> str:
    save_ellipsoid(folder)
    vertices, facets = spindle(count)
    from_one = ("f " + " ".join(str(int(corner) + 1) for corner in facet.split()) for facet in facets)
    save(folder / "a.obj", (f"v {v}" for v in vertices), from_one)
    return "asteroid moments a.par a.mod --set input.mesh=a.obj"


def save_obs(folder: Path, frames: int, rows: int, columns: int) -> str:
    save_ellipsoid(folder)
    axes = (
        f"2380 {rows} 1 1 1 long_mod {columns} 1 {columns / 2} 1 4096 2011 9 12 0 0 0 0 c 0 c 1 1 1 center . {frames}"
    )
    listed = (f"frame 2011 9 12 0 0 0 1 c 1 0 {rows / 2} 1 0" for _ in range(frames))
    save(folder / "a.obs", f"1 -1 {ZEROS * 2} delay-doppler 0", EPHEMERIS, axes, listed)
    return "asteroid evaluate a.par a.mod a.obs"


@row(500, "raw frames of 64 x 64")
def shape_obs(folder: Path, count: int) -> str:
    (folder / "frame").write_bytes(struct.pack(">f", 0.5) * 64 * 64)
    return save_obs(folder, count, 64, 64)


@row(250_000, "pixels")
def text_frame(folder: Path, count: int) -> str:
    save(folder / "frame", itertools.repeat(";".join(["-1,234567"] * 500), count // 500))
    return save_obs(folder, 1, count // 500, 500)


def photometry(count: int) -> Iterable[tuple[float, float]]:
    """One night, densely sampled, so that the job stays the same."""
    return ((2455817.5 + 0.3 * i / count, 7 + 0.1 * math.sin(9 * i / count)) for i in range(count))


START = "asteroid start curve table --period-h 5 --out result"


@row(10_000, "points")
def lightcurve_table(folder: Path, count: int) -> str:
    save(folder / "table", EPHEMERIS)
    save(folder / "curve", "jd,mag,err", (f"{jd:.8f},{mag:.4f},0.01" for jd, mag in photometry(count)))
    return START


@row(10_000, "points")
def alcdef(folder: Path, count: int) -> str:
    save(folder / "table", EPHEMERIS)
    save(
        folder / "curve",
        "STARTMETADATA\nENDMETADATA",
        (f"DATA={jd:.8f}|{mag:.4f}|0.01" for jd, mag in photometry(count)),
    )
    return START


@row(10_000, "points")
def damit(folder: Path, count: int) -> str:
    save(folder / "curve", f"1\n{count} 0", (f"{jd:.8f} {mag:.4f} 1.5 1 0 0.7 0.6 0" for jd, mag in photometry(count)))
    return START.replace(" table", "")


@row(10_000, "rows")
def horizons(folder: Path, count: int) -> str:
    lightcurve_table(folder, 100)
    rows = (f"{2455800.5 + i / 24:.6f}, 1.25, -17.0, 2.0," for i in range(count))
    save(folder / "table", "Date_________JDUT, R.A._(ICRF), DEC_(ICRF), delta,\n$$SOE", rows, "$$EOE")
    return START


# Beamline

FEW_RAYS = " --set source.rays=100"
SOURCE = "FSOUR = 0\nF_PHOT = 0\nPH1 = 10000"


@row(50, "elements")
def start_files(folder: Path, count: int) -> str:
    save(folder / "start.00", SOURCE)
    for i in range(count):
        save(
            folder / f"start.{i + 1:02}",
            "FMIRR = 5",
            (f"{name}({k + 1}) = 0" for name in ("CCC", "SL_DIS") for k in range(10)),
        )
    return "beamline trace start.00" + FEW_RAYS


@row(50, "elements")
def script(folder: Path, count: int) -> str:
    source = "import Shadow\noe0 = Shadow.Source()\nbeam.genSource(oe0)"
    save(
        folder / "a.py",
        source,
        (f"oe{i} = Shadow.OE()\noe{i}.T_SOURCE = 1.5\nbeam.traceOE(oe{i})" for i in range(1, count + 1)),
    )
    return "beamline trace a.py" + FEW_RAYS


@row(50, "nodes, every tenth a branch")
def workspace(folder: Path, count: int) -> str:
    """Each mirror has all of the 200 or so settings that ShadowOui stores for it, since unknown ones are refused."""
    lists = (Path(__file__).parents[2] / "compute/beamline/formats/oasys_settings.cpp").read_text()
    names = lists.split('{"PlaneMirror",')[1].split("}}")[0].replace('"', " ").replace(",", " ").strip(" \n{").split()
    mirror = dict.fromkeys(names, 0.0) | {"incidence_angle_deg": 88, "reflection_angle_deg": 88}
    settings = ({"number_of_rays": 1, "single_line_value": 1e4}, mirror)
    pickled = [base64.b64encode(pickle.dumps(each)).decode() for each in settings]
    kinds = ["sources.GeometricalSource"] + ["optical_elements.PlaneMirror"] * (count - 1)
    nodes = (f"<node id='{i}' title='{i}' qualified_name='orangecontrib.shadow.{k}'/>" for i, k in enumerate(kinds))
    parents = ((i, i - 1 if i % 10 != 1 or i == 1 else i - 2) for i in range(1, count))
    links = (f"<link source_node_id='{parent}' sink_node_id='{i}' source_channel='Beam'/>" for i, parent in parents)
    properties = (f"<properties node_id='{i}' format='pickle'>{pickled[i > 0]}</properties>" for i in range(count))
    parts = ("<scheme><nodes>", nodes, "</nodes><links>", links, "</links><node_properties>", properties)
    save(folder / "a.ows", *parts, "</node_properties></scheme>")
    return "beamline trace a.ows" + FEW_RAYS


@row(100_000, "heights")
def height_map(folder: Path, count: int) -> str:
    ny = count // 100
    rows = (f"{i - 50} " + " ".join(["1.234567e-09"] * ny) for i in range(100))
    save(folder / "map", f"100 {ny}", " ".join(str(j - ny // 2) for j in range(ny)), rows)
    save(folder / "start.00", SOURCE)
    save(folder / "start.01", "F_RIPPLE = 1\nF_G_S = 2\nFILE_RIP = map")
    return "beamline trace start.00" + FEW_RAYS


@row(10_000, "rows")
def curve(folder: Path, count: int) -> str:
    save(folder / "spectrum", "eV,photons", (f"{1000 + i},1.5" for i in range(count)))
    save(folder / "start.00", SOURCE)
    return "beamline trace start.00 --set source.spectrum_file=spectrum" + FEW_RAYS


@row(100_000, "rays")
def ray_file(folder: Path, count: int) -> str:
    with (folder / "begin.dat").open("wb") as file:
        file.write(struct.pack("<5i", 12, 18, count, 0, 12))
        ray = struct.pack("<i18di", 144, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 5e8, 1, 0, 0, 0, 0, 0, 0, 144)
        file.writelines(itertools.repeat(ray, count))
    return "beamline trace begin.dat"


# Radio

SIMULATE = "radio simulate --out a.uvfits --antennas 3 --times 1"


@row(200_000, "rows")
def uvfits(folder: Path, count: int) -> str:
    words = f"skybeam radio simulate --out a.uvfits --antennas 16 --times {count // 120} --threads 1 --device cpu"
    subprocess.run(words.split(), cwd=folder, check=True, capture_output=True)
    return "radio info a.uvfits"


@row(100_000, "rows")
def hec_text(folder: Path, count: int) -> str:
    save(folder / "a", str(count), (f"{i % 997}.5 {i % 991}.25 3 1.5 -0.5 1" for i in range(count)))
    return "radio info a"


@row(200, "antennas")
def layout(folder: Path, count: int) -> str:
    """The job has a row for each pair, and so grows with the square."""
    rows = (f"A{i},{i % 50 * 30},{i // 50 * 30},0" for i in range(count))
    save(folder / "a", "# latitude_deg=-30", "name,east_m,north_m,up_m", rows)
    return "radio simulate --out a.uvfits --times 1 --layout a"


@row(10_000, "sources")
def source_list(folder: Path, count: int) -> str:
    save(folder / "a", "east_arcsec,north_arcsec,flux_jy", (f"{i % 97}.5,{i % 89}.25,1.5" for i in range(count)))
    return SIMULATE + " --sky-file a"


# Stars

CATALOG = "stars catalog a"
FRAME = "stars render --out a.fits --set camera.width_px=64 --set camera.height_px=64"


def stars(count: int) -> Iterable[tuple[float, float, float]]:
    """Evenly over the sky."""
    return ((137.5077 * i % 360, math.degrees(math.asin(2 * i / count - 1)), 5 + i % 50 / 10) for i in range(count))


def fits_header(**cards: object) -> bytes:
    text = "".join(
        f"{key:8}= {value!s:{'<' if str(value)[0] == chr(39) else '>'}20}".ljust(80) for key, value in cards.items()
    )
    return (text + "END").ljust(2880).encode()


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 2880)


@row(100_000, "stars")
def catalogue_csv(folder: Path, count: int) -> str:
    save(folder / "a", "ra_deg,dec_deg,mag", (f"{ra:.6f},{dec:.6f},{mag}" for ra, dec, mag in stars(count)))
    return CATALOG


@row(100_000, "stars")
def catalogue_gzip(folder: Path, count: int) -> str:
    catalogue_csv(folder, count)
    (folder / "a").write_bytes(gzip.compress((folder / "a").read_bytes(), 1))
    return CATALOG


def save_votable(folder: Path, *data: str | Iterable[str]) -> str:
    fields = (f'<FIELD name="{name}" datatype="double"/>' for name in ("ra_deg", "dec_deg", "mag"))
    save(folder / "a", "<VOTABLE><RESOURCE><TABLE>", fields, "<DATA>", *data, "</DATA></TABLE></RESOURCE></VOTABLE>")
    return CATALOG


@row(50_000, "stars")
def votable(folder: Path, count: int) -> str:
    rows = (f"<TR><TD>{ra:.6f}</TD><TD>{dec:.6f}</TD><TD>{mag}</TD></TR>" for ra, dec, mag in stars(count))
    return save_votable(folder, "<TABLEDATA>", rows, "</TABLEDATA>")


@row(50_000, "stars")
def votable_binary(folder: Path, count: int) -> str:
    rows = (base64.b64encode(struct.pack(">3d", *star)).decode() for star in stars(count))
    return save_votable(folder, '<BINARY><STREAM encoding="base64">', rows, "</STREAM></BINARY>")


@row(100_000, "stars")
def fits_table(folder: Path, count: int) -> str:
    columns = {f"TTYPE{i}": f"'{name}'" for i, name in enumerate(("ra_deg", "dec_deg", "mag"), 1)}
    columns |= {f"TFORM{i}": "'1D'" for i in (1, 2, 3)}
    sizes = {"BITPIX": 8, "NAXIS": 2, "NAXIS1": 24, "NAXIS2": count, "PCOUNT": 0, "GCOUNT": 1, "TFIELDS": 3}
    headers = fits_header(SIMPLE="T", BITPIX=8, NAXIS=0) + fits_header(XTENSION="'BINTABLE'", **sizes, **columns)
    (folder / "a").write_bytes(headers + padded(b"".join(struct.pack(">3d", *star) for star in stars(count))))
    return CATALOG


@row(50_000, "samples")
def attitude_table(folder: Path, count: int) -> str:
    save(folder / "a", "time_s,qx,qy,qz,qw", (f"{i},0.5,0.5,0.5,0.5" for i in range(count)))
    return FRAME + " --attitude-file a"


def epochs(count: int) -> Iterable[str]:
    return (f"2026-{1 + i // 86400:03}T{i // 3600 % 24:02}:{i // 60 % 60:02}:{i % 60:02}" for i in range(count))


AEM_KEYS = {"REF_FRAME_A": "ICRF", "REF_FRAME_B": "SC_BODY_1", "ATTITUDE_TYPE": "QUATERNION"}


@row(20_000, "samples")
def aem_text(folder: Path, count: int) -> str:
    keys = (f"{key} = {value}" for key, value in AEM_KEYS.items())
    rows = (f"{epoch} 0.5 0.5 0.5 0.5" for epoch in epochs(count))
    save(folder / "a", "CCSDS_AEM_VERS = 2.0\nMETA_START", keys, "META_STOP\nDATA_START", rows, "DATA_STOP")
    return FRAME + " --attitude-file a"


@row(20_000, "samples")
def aem_xml(folder: Path, count: int) -> str:
    keys = (f"<{key}>{value}</{key}>" for key, value in AEM_KEYS.items())
    parts = "<Q1>0.5</Q1><Q2>0.5</Q2><Q3>0.5</Q3><QC>0.5</QC>"
    rows = (f"<attitudeState><s><EPOCH>{epoch}</EPOCH>{parts}</s></attitudeState>" for epoch in epochs(count))
    start = '<aem id="CCSDS_AEM_VERS"><body><segment><metadata>'
    save(folder / "a", start, keys, "</metadata><data>", rows, "</data></segment></body></aem>")
    return FRAME + " --attitude-file a"


# Shared


@row(1_000_000, "pixels")
def fits_image(folder: Path, count: int) -> str:
    header = fits_header(SIMPLE="T", BITPIX=16, NAXIS=2, NAXIS1=1000, NAXIS2=count // 1000)
    (folder / "a").write_bytes(header + padded(b"\1\2" * count))
    return FRAME + " --photograph a"


@row(1_000_000, "pixels")
def png(folder: Path, count: int) -> str:
    size = struct.pack(">2I5B", 1000, count // 1000, 8, 0, 0, 0, 0)
    rows = zlib.compress((b"\0" + bytes(range(250)) * 4) * (count // 1000))
    chunks = (b"IHDR" + size, b"IDAT" + rows, b"IEND")
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    (folder / "a").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))
    return FRAME + " --photograph a"


@row(50, "elements")
def project(folder: Path, count: int) -> str:
    elements = (f"[element{i}]\nkind = 'empty'\nname = 'E{i}'\ndistance_m = 1.5" for i in range(1, count + 1))
    save(folder / "a.skybeam", "format = 1\nworkspace = 'beamline'", elements)
    return "run a.skybeam" + FEW_RAYS
