"""The release packages work on an old Linux and in Windows programs. tools/test-platforms runs these."""

import json
import os
import re
import shutil
import zipfile
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
from commands import ROOT, STOCK_SCENES, fmpy, run
from fmpy import read_model_description, supported_platforms
from fmpy.util import read_csv

WORK = Path(os.environ["TERRAFMU_PLATFORMS"])
WINDOWS_PYTHON = ("wine", WORK / "windows-python/python.exe")
OLD_LIBRARIES = WORK / "old-linux/x86_64-conda-linux-gnu/sysroot/lib64"
# The two C libraries round sines and exponentials differently, and contacts amplify that to their ripple.
TOLERANCE_OF_MEANS, TOLERANCE_OF_SAMPLES = 0.002, 0.02


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def linux(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The Linux package, unpacked."""
    folder = tmp_path_factory.mktemp("linux")
    run("tar", "-xzf", *WORK.glob("packages/*-linux64.tar.gz"), "-C", folder)
    return next(folder.iterdir())


@pytest.fixture(scope="module")
def windows(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The Windows package, unpacked."""
    folder = tmp_path_factory.mktemp("windows")
    shutil.unpack_archive(next(WORK.glob("packages/*-win64.zip")), folder)
    return next(folder.iterdir())


def assert_agree(fmu: Path, table: Path, expected_table: Path) -> None:
    """Each output is measured against the largest value of any output with its unit."""
    result, expected = (np.loadtxt(path, delimiter=",", skiprows=1) for path in (table, expected_table))
    names = expected_table.read_text().splitlines()[0].replace('"', "").split(",")
    units = {variable.name: variable.unit for variable in read_model_description(fmu).modelVariables}
    scales: defaultdict[str | None, float] = defaultdict(float)
    for name, column in zip(names, expected.T, strict=True):
        scales[units.get(name)] = max(scales[units.get(name)], np.abs(column).max())
    assert scales["N"] > 0 or scales["Pa"] > 0
    np.testing.assert_array_equal(result[:, 0], expected[:, 0])
    for name, difference in zip(names, (result - expected).T, strict=True):
        scale = scales[units.get(name)]
        assert abs(difference.mean()) <= TOLERANCE_OF_MEANS * scale, name
        assert np.abs(difference).max() <= TOLERANCE_OF_SAMPLES * scale, name


@pytest.mark.parametrize("scene", STOCK_SCENES)
def test_a_stock_fmu_holds_both_binaries_and_their_notices(linux: Path, windows: Path, scene: str) -> None:
    fmu = linux / f"fmus/{scene}.fmu"
    assert fmu.read_bytes() == (windows / f"fmus/{scene}.fmu").read_bytes()
    assert sorted(supported_platforms(fmu)) == ["linux64", "win64"]
    assert fmpy("validate", fmu).strip() == "No problems found."
    with zipfile.ZipFile(fmu) as archive:
        assert "mingw-w64" in archive.read("documentation/licenses/third-party.txt").decode()
        assert not any(
            os.fsencode(Path.home() / ".cargo") in archive.read(name) for name in archive.namelist()
        )


def test_both_tools_pack_a_users_scene_with_both_binaries(linux: Path, windows: Path, tmp_path: Path) -> None:
    example = (ROOT / "docs/scenes.md").read_text().split("```toml\n")[1].split("```")[0]
    (tmp_path / "own.toml").write_text(example)
    pack = ["pack", "own.toml", "--soil=dry-sand", "-o"]
    said = run(linux / "terrafmu", *pack, "linux.fmu", cwd=tmp_path)
    run("wine", windows / "terrafmu.exe", *pack, "windows.fmu", cwd=tmp_path)

    assert said == "Wrote linux.fmu, for linux64 and win64\n"
    assert sorted(supported_platforms(tmp_path / "linux.fmu")) == ["linux64", "win64"]
    assert (tmp_path / "linux.fmu").read_bytes() == (tmp_path / "windows.fmu").read_bytes()


def test_the_tool_and_the_fmu_run_on_glibc_2_28(linux: Path, tmp_path: Path) -> None:
    old_linux = (OLD_LIBRARIES / "ld-linux-x86-64.so.2", "--library-path", OLD_LIBRARIES)
    assert "release version 2.28" in run(*old_linux, OLD_LIBRARIES / "libc.so.6")

    fmu = linux / "fmus/wheel-rig.fmu"
    command = (linux / "terrafmu", "run", fmu, "--set=threads=2", "-o")
    traced = {"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": str(tmp_path / "trace"), "LD_BIND_NOW": "1"}
    run(*old_linux, *command, tmp_path / "old", env=traced)
    run(*command, tmp_path / "new")

    loaded = [
        Path(path) for path in re.findall("calling init: (.+)", next(tmp_path.glob("trace.*")).read_text())
    ]
    assert [path.name for path in loaded if path.parent != OLD_LIBRARIES] == ["terrafmu_wheel_rig.so"]
    assert_agree(fmu, tmp_path / "old/result.csv", tmp_path / "new/result.csv")


def test_the_windows_binary_needs_only_windows_own_libraries(windows: Path, tmp_path: Path) -> None:
    with zipfile.ZipFile(windows / "fmus/wheel-rig.fmu") as archive:
        library = archive.extract("binaries/win64/terrafmu_wheel_rig.dll", tmp_path)
    for binary in [Path(library), windows / "terrafmu.exe"]:
        needed = re.findall(r"DLL Name: (\S+)\.dll", run("x86_64-w64-mingw32-objdump", "-p", binary))
        own = r"advapi32|kernel32|ntdll|msvcrt|bcryptprimitives|userenv|ws2_32|psapi|api-ms-win-core-.*"
        assert needed
        assert [name for name in needed if not re.fullmatch(own, name, re.IGNORECASE)] == []


@pytest.mark.parametrize("scene", STOCK_SCENES)
def test_windows_fmpy_gets_the_linux_results(linux: Path, tmp_path: Path, scene: str) -> None:
    fmu = linux / f"fmus/{scene}.fmu"
    fmpy("simulate", fmu, "--output-file", tmp_path / "linux.csv")
    simulate = ["-m", "fmpy.cli", "simulate", windows_path(fmu), "--output-file", "windows.csv"]
    run(*WINDOWS_PYTHON, *simulate, cwd=tmp_path)
    assert_agree(fmu, tmp_path / "windows.csv", tmp_path / "linux.csv")


def test_the_windows_tool_gets_the_linux_results(linux: Path, windows: Path, tmp_path: Path) -> None:
    command = ["run", "wheel-rig", "--soil=dry-sand", "--set=slipAngle=10deg", "--set=threads=2", "-o"]
    run(linux / "terrafmu", *command, "linux", cwd=tmp_path)
    # The second run replaces the first one's files.
    run("wine", windows / "terrafmu.exe", *command, "a folder, 100% #1", "--stop-time=0.1", cwd=tmp_path)
    run("wine", windows / "terrafmu.exe", *command, "a folder, 100% #1", cwd=tmp_path)

    table = tmp_path / "a folder, 100% #1/result.csv"
    assert_agree(linux / "fmus/wheel-rig.fmu", table, tmp_path / "linux/result.csv")
    assert read_csv(table)["sideForce"][-1] > 100
    assert table.with_suffix(".png").read_bytes().startswith(b"\x89PNG")


def test_a_windows_host_survives_50_rounds_of_load_run_and_unload(windows: Path) -> None:
    script = windows_path(Path(__file__).with_name("reload_in_windows.py"))
    printed = run(*WINDOWS_PYTHON, script, windows_path(windows / "fmus/wheel-rig.fmu"), "50", "3")
    rounds = [json.loads(line) for line in printed.splitlines()]

    force = rounds[0]["force"]
    assert force > 100
    # The host's own thread is one of the three.
    clean = {"force": force, "threadsStarted": 2, "wasLoaded": True, "threadsLeft": 0, "isLoaded": False}
    assert rounds == [clean] * 50
