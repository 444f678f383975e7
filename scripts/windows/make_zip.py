"""Build dist/Scarbook-VERSION-windows.zip, on Linux. docs/releasing.md says what it holds."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from dlls import add_dlls
from licences import add_licences

ROOT = Path(__file__).parents[2]
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
ZIP = ROOT / "dist" / f"Scarbook-{VERSION}-windows.zip"
WORK = ROOT / "build" / "windows" / "zip"

PYTHON = "3.13"
STEM = f"python{PYTHON.replace('.', '')}"
TOO_BIG = 60_000_000
LONGEST_PATH = 120
"""Windows allows 260 characters, and this leaves the rest to the folder that it is unpacked in."""

UNUSED_OF_PYTHON = shutil.ignore_patterns(
    *("site-packages", "__pycache__", "test", "idlelib", "tkinter", "turtle*", "ensurepip", "venv"),
    *("pydoc_data", "_tkinter.pyd", "_test*.pyd", "_ctypes_test.pyd", "xxlimited*.pyd", "*.ico"),
    "_wmi.pyd",  # `platform` does without it, and it can make Wine crash.
)
UNUSED_OF_WHEELS = (
    *("bin", "share", ".lock", "**/*.pyi", "**/*.lib", "*.dist-info/RECORD"),
    "*.dist-info/direct_url.json",  # It has the path of this checkout.
    *("numpy/**/tests", "numpy/f2py", "numpy/_core/include", "numpy/random/_examples"),
)


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def fetch_python(platform: str | None) -> Path:
    prefix = WORK / (platform or "native")
    create = ["micromamba", "create", "-y", "-q", "--override-channels", "-c", "conda-forge"]
    where = [f"--platform={platform}"] if platform else []
    run(*create, *where, f"--root-prefix={WORK.parent / 'conda'}", "-p", prefix, f"python={PYTHON}")
    return prefix


def add_python(program: Path, prefix: Path, compiler: Path) -> None:
    shutil.copytree(prefix / "DLLs", program, ignore=UNUSED_OF_PYTHON)
    shutil.copy(prefix / "python.exe", program)
    library = shutil.copytree(prefix / "Lib", WORK / "library", ignore=UNUSED_OF_PYTHON)
    compile_in_place(library, compiler)
    shutil.make_archive(str(program / STEM), "zip", library)
    # With this file, Python heeds no other Python on the computer, nor its variables.
    (program / f"{STEM}._pth").write_text(f"{STEM}.zip\n.\nlib\n")


def add_wheels(lib: Path, compiler: Path) -> None:
    uv = (sys.executable, "-m", "uv", "--quiet")
    run(*uv, "build", "--wheel", "--python", compiler, "--out-dir", WORK, ROOT)
    for_windows = ("--python-platform=x86_64-pc-windows-msvc", "--only-binary=:all:")
    into = ("--python", compiler, "--target", lib, "--link-mode=copy")
    run(*uv, "pip", "install", *for_windows, *into, *WORK.glob("*.whl"))
    for path in [path for pattern in UNUSED_OF_WHEELS for path in lib.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    compile_in_place(lib, compiler)


def compile_in_place(folder: Path, compiler: Path) -> None:
    """The sources go, since Explorer takes its time over each file that it unpacks."""
    run(compiler, "-m", "compileall", "-q", "-b", "-s", folder, folder)
    for source in list(folder.rglob("*.py")):
        source.unlink()


def pack(top: Path) -> None:
    longest = max((str(path.relative_to(top.parent)) for path in top.rglob("*")), key=len)
    if len(longest) > LONGEST_PATH:
        sys.exit(f"{longest} has over {LONGEST_PATH} characters.")
    packed = Path(shutil.make_archive(str(WORK / "packed"), "zip", top.parent, top.name))
    size = packed.stat().st_size
    if size >= TOO_BIG:
        sys.exit(f"The zip would have {size:,} bytes, and must have under {TOO_BIG:,}.")
    ZIP.parent.mkdir(exist_ok=True)
    shutil.move(packed, ZIP)
    print(f"{ZIP.relative_to(ROOT)}: {size / 1e6:.1f} MB")


def main() -> None:
    ZIP.unlink(missing_ok=True)
    shutil.rmtree(WORK, ignore_errors=True)
    top = WORK / "Scarbook"
    top.mkdir(parents=True)
    program = top / "program"
    prefix, compiler = fetch_python("win-64"), fetch_python(None) / "bin" / "python"
    add_python(program, prefix, compiler)
    add_wheels(program / "lib", compiler)
    add_dlls(program, prefix)
    add_licences(top / "licences", program, prefix)
    for text in Path(__file__).with_name("top").iterdir():
        (top / text.name).write_text(text.read_text("ascii"), newline="\r\n")
    pack(top)


if __name__ == "__main__":
    main()
