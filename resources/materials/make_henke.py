"""Makes henke.txt from the tables in the periodictable package: pip install periodictable==2.1.0, and run this."""

import importlib
from pathlib import Path

LAST_ELEMENT = 92
FROM_EV, TO_EV = 29.0, 5100.0
UNKNOWN = -9999


def main() -> None:
    """Writes the count of elements, and for each the count of its energies and a line each for eV, f1 and f2."""
    package = importlib.import_module("periodictable")
    folder = Path(package.__path__[0]) / "xsf"
    lines = [str(LAST_ELEMENT)]
    for number in range(1, LAST_ELEMENT + 1):
        text = (folder / f"{package.elements[number].symbol.lower()}.nff").read_text()
        rows = [[float(word) for word in line.split()] for line in text.splitlines()[1:] if line.strip()]
        kept = {row[0]: row for row in rows if FROM_EV <= row[0] <= TO_EV and row[1] != UNKNOWN}
        lines.append(str(len(kept)))
        for column, digits in enumerate((6, 4, 4)):
            lines.append(" ".join(f"{kept[energy][column]:.{digits}g}" for energy in sorted(kept)))
    (Path(__file__).parent / "henke.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
