"""A folder of licences for each conda package and each wheel that the program has a part of."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

KEPT_HERE = Path(__file__).with_name("notices")
"""For a package that comes without its terms."""
LICENCE = re.compile(r"licen[cs]e|copying|notice|authors|sbom", re.IGNORECASE)

Terms = tuple[str, str, Path, list[Path]]
"""A package's name and version, and its licences, with the folder that they lie under."""


def add_licences(folder: Path, program: Path, prefix: Path) -> None:
    for name, version, under, files in [*_of_conda(program, prefix), *_of_wheels(program / "lib")]:
        if not files:
            under, files = KEPT_HERE, list(KEPT_HERE.glob(f"{name}.txt"))
        if not files:
            sys.exit(f"{name} comes with no licence. Put its terms in {KEPT_HERE / name}.txt.")
        for file in files:
            # Windows opens a file by its ending.
            flat = "-".join(file.relative_to(under).parts).removeprefix("licenses-")
            ending = "" if flat.lower().endswith((".txt", ".rtf", ".docx")) else ".txt"
            copy = folder / f"{name}-{version}" / f"{flat}{ending}"
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)


def _of_conda(program: Path, prefix: Path) -> Iterator[Terms]:
    unclaimed = {it.name for it in program.iterdir() if it.suffix in (".exe", ".pyd", ".dll")}
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_text("utf-8"))
        if its_own := unclaimed & {Path(file).name for file in package["files"]}:
            unclaimed -= its_own
            under = Path(package["extracted_package_dir"], "info", "licenses")
            yield package["name"], package["version"], under, _files(under)
    if unclaimed:
        sys.exit(f"No package, and so no licence, is known for {', '.join(sorted(unclaimed))}.")


def _of_wheels(lib: Path) -> Iterator[Terms]:
    for under in lib.glob("*.dist-info"):
        name, version = under.stem.split("-")
        files = [it for it in _files(under) if LICENCE.search(str(it.relative_to(under)))]
        yield name, version, under, files


def _files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file()]
