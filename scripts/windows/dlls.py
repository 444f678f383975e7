"""The DLLs that the program needs, going by its import tables. Wine would hide a missing one."""

import shutil
import sys
from pathlib import Path

import pefile

PART_OF_WINDOWS_10 = {
    f"{name}.dll"
    for names in (
        "advapi32 bcrypt bcryptprimitives crypt32 iphlpapi kernel32 ntdll ole32 oleaut32",
        "rpcrt4 user32 version winmm ws2_32 api-ms-win-core-path-l1-1-0",
        "api-ms-win-core-synch-l1-2-0",
    )
    for name in names.split()
}
UNIVERSAL_C_RUNTIME = "api-ms-win-crt-"
"""Windows 10 has it too."""


def add_dlls(program: Path, prefix: Path) -> None:
    """Copy each from conda's prefix to the side of python.exe, where Windows looks first."""
    on_offer = _by_name([*prefix.glob("Library/bin/*.dll"), *prefix.glob("*.dll")])
    # A wheel tells Windows of its own folder of DLLs when it is imported.
    held = _by_name(list(program.glob("lib/*.libs/*.dll")))
    waiting = [path for path in program.rglob("*") if path.suffix in (".exe", ".pyd", ".dll")]
    while waiting:
        binary = waiting.pop()
        for name in _imports(binary) - held.keys() - PART_OF_WINDOWS_10:
            if name.startswith(UNIVERSAL_C_RUNTIME):
                continue
            if name not in on_offer:
                sys.exit(f"{binary.name} needs {name}, which is not known to be part of Windows.")
            held[name] = Path(shutil.copy(on_offer[name], program))
            waiting.append(held[name])


def _by_name(paths: list[Path]) -> dict[str, Path]:
    return {path.name.lower(): path for path in paths}


def _imports(binary: Path) -> set[str]:
    tables = ("DIRECTORY_ENTRY_IMPORT", "DIRECTORY_ENTRY_DELAY_IMPORT")
    with pefile.PE(binary, fast_load=True) as image:
        image.parse_data_directories([pefile.DIRECTORY_ENTRY[f"IMAGE_{it}"] for it in tables])
        return {it.dll.decode().lower() for table in tables for it in getattr(image, table, [])}
