"""FITS images, reports and composed figures from the command line and from Python. Other programs read the files."""

import gzip
import os
import tomllib
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pytest
import skybeam

HOSTILE = '<script>alert(1)</script> & "%1" <img src=x>'


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        self.feed(Path(path).read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.sources += [value for name, value in attrs if name in {"src", "href"}]

    def handle_data(self, data):
        self.text += data


def unit(cards, pixels=b""):
    lines = (
        f"{k:<8}= {repr(v) if isinstance(v, str) else 'T' if v is True else v:<20}".ljust(80) for k, v in cards.items()
    )
    return ("".join(lines) + "END").ljust(2880).encode() + pixels + bytes(-len(pixels) % 2880)


@pytest.fixture
def cube(command, build, monkeypatch):
    """In an extension, under gzip, with two polarisations before three channels. A pixel is 100 s + 10 c + x."""
    monkeypatch.setenv("PATH", f"{build / 'bin'}:{os.environ['PATH']}")
    channel, stokes, _, x = numpy.mgrid[:3, :2, :5, :6]
    cards = {"XTENSION": "IMAGE", "BITPIX": -32, "NAXIS": 4, "NAXIS1": 6, "NAXIS2": 5, "NAXIS3": 2, "NAXIS4": 3}
    cards |= {
        "PCOUNT": 0,
        "GCOUNT": 1,
        "EXTNAME": "SCI",
        "BUNIT": "Jy/pixel",
        "CTYPE3": "STOKES",
        "CRVAL3": 1.0,
        "CRPIX3": 1.0,
    }
    cards |= {"CTYPE4": "FREQ", "CRVAL4": 2000000000.0, "CDELT4": 1000000.0, "CRPIX4": 1.0}
    data = unit({"SIMPLE": True, "BITPIX": 8, "NAXIS": 0}) + unit(
        cards, (100 * stokes + 10 * channel + x).astype(">f4").tobytes()
    )
    path = Path("private folder").absolute() / "<b>cube.fits.gz"
    path.parent.mkdir()
    path.write_bytes(gzip.compress(data))
    return path


def test_a_cube_is_measured_with_a_region_file(command, cube):
    Path("a.reg").write_text("image\nbox(2,3,3,1) # text={=Left}\nline(1,1,4,5)\n")
    report = command(f"images measure '{cube}' --regions a.reg --plane 3 --stokes 2 --out a.csv")
    assert (report["image"], report["plane_at"], report["units"]["flux"]) == ("1 SCI", "Q, 2.002 GHz", "Jy")
    assert (report["regions"][0]["flux"], report["regions"][1]["length"]) == (363, 5)
    assert Path("a.csv").read_text().splitlines()[1].startswith('"\'=Left",363,')
    assert "only 3" in command(f"images measure '{cube}' --plane 4")["error"]
    assert "1 SCI" in command(f"images measure '{cube}' --extension ERR")["error"]

    result = skybeam.images.measure(cube, regions="a.reg")
    assert result.pixels[result.mask == 1].tolist() == [0, 1, 2]
    assert skybeam.images.measure(cube)["regions"][0]["pixels"] == 30
    assert numpy.allclose(skybeam.images.spectra(cube, regions="a.reg").spectra, [[2, 3], [2.001, 33], [2.002, 63]])
    assert set(skybeam.images.contours(cube, levels="2.5").tables["lines"]["from_column"]) == {3.5}


def test_users_text_stays_text_and_names_no_folder(cube):
    regions = cube.with_name("r.reg")
    regions.write_text(f"image\ncircle(3,3,2) # text={{{HOSTILE}}} odd=1\n")
    document = skybeam.open(cube, regions)
    document.report("r.html", title=HOSTILE, note=f"{HOSTILE}\nSecond line")
    page = Page("r.html")
    assert not page.tags & {"script", "b", "a", "link"}
    assert len(page.sources) == 2
    assert all(source.startswith("data:image/png") for source in page.sources)
    assert page.text.count(HOSTILE) >= 4
    for expected in ("r.reg:2: the property 'odd'", "<b>cube.fits.gz", "plane.stokes", "Skybeam, version"):
        assert expected in page.text
    assert "private folder" not in page.text
    assert not Path("r.html.skybeam").exists()

    document.figure("f.svg", ["image", "spectra"], looks={"image.contours": True})
    words = [each.text or "" for each in ElementTree.parse("f.svg").iter() if each.tag.endswith("text")]
    assert {"(a) Image", "(b) Spectra"} <= set(words)
    assert any(word.startswith("<script>") for word in words)
    with pytest.raises(skybeam.InputError, match=r"\.html"):
        document.report("r.doc")


def test_a_report_is_of_its_run_and_repeats_it(command, checkout):
    small = "--example radio --set imaging.size_px=32 --set imaging.cell_arcsec=6"
    small += " --set observing.times=8 --set array.antennas=9"
    assert command(f"gui {small} --set clean.iterations=50 --run map --report r.pdf --report r.html")["status"] == 0
    text = Page("r.html").text
    record = tomllib.loads(text[text.index("# Made by") :])
    assert (record["job"], record["array"]["antennas"]) == ("map", 9)
    assert "study." not in text
    cited = [
        line.partition(": ")[2] for line in (checkout / "CITATION.cff").read_text().splitlines() if "  title: " in line
    ]
    assert sum(title in text for title in cited) == 1
    assert command("run r.pdf")["calibration"]["method"] == "hybrid"
    assert "--report" in command("gui --title A")["error"]
