"""full_disk.py DISK KILOBYTES,... COMMAND: the command fails with so little free, and then succeeds."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import endcap

original, disk, command = Path.cwd(), Path(sys.argv[1]), sys.argv[3:]
found = [*Path("data/screening").rglob("*"), *Path("data/releases").rglob("*")]
kept = {path: path.read_bytes() for path in found if path.is_file()}

for kilobytes in map(int, sys.argv[2].split(",")):
    copy = shutil.copytree(original, disk / f"{kilobytes}-free")
    with (disk / "filler").open("wb") as filler:
        os.posix_fallocate(filler.fileno(), 0, shutil.disk_usage(disk).free - 1024 * kilobytes)
    assert subprocess.run(command, cwd=copy).returncode, f"{kilobytes} kB were enough"
    assert {path: (copy / path).read_bytes() for path in kept} == kept

    (disk / "filler").unlink()
    subprocess.run(command, cwd=copy, check=True)
    assert {path: (copy / path).read_bytes() for path in kept} == kept
    assert "Build: up to date." in str(endcap.status(copy))
