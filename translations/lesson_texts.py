"""Prints the texts of the lessons in a folder as C++ markers, which lupdate can collect."""

import json
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path


def reflowed(text: str) -> str:
    """Joins the lines of each paragraph, as compute/lessons/entry.cpp does."""
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text.strip()))


def texts_of(path: Path) -> Iterator[tuple[str, str]]:
    """Each text, after a note that tells the translator where it stands."""
    lesson = tomllib.loads(path.read_text(encoding="utf-8"))
    yield f"{path.stem}: title", lesson["title"]
    for number, step in enumerate(lesson["step"], 1):
        for key in ("title", "text", "question", "choices", "explanation", "caption"):
            value = step.get(key, [])
            for text in value if isinstance(value, list) else [value]:
                yield f"{path.stem}, step {number}: {key}", text
        if caption := step.get("reveal", {}).get("caption"):
            yield f"{path.stem}, step {number}: caption", caption


def main() -> None:
    for path in sorted(Path(sys.argv[1]).glob("*.lesson")):
        for note, text in texts_of(path):
            marker = f'//: {note}\nQT_TRANSLATE_NOOP("Lessons", {json.dumps(reflowed(text), ensure_ascii=False)});\n'
            sys.stdout.buffer.write(marker.encode())


if __name__ == "__main__":
    main()
