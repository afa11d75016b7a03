"""The tool works where there is no checkout and no compiler."""

import zipfile
from pathlib import Path

from commands import run


def test_pack_and_run_need_nothing_from_the_machine(terrafmu: Path, wheel_rig: Path, tmp_path: Path) -> None:
    awkward = tmp_path / "a folder, 100% #1 å"
    awkward.mkdir()
    bare = {"PATH": "", "TMPDIR": str(awkward)}
    run(terrafmu, "pack", "wheel-rig", "-o", "rig.fmu", cwd=awkward, env=bare)
    run(terrafmu, "run", "rig.fmu", "-o", "out", "--stop-time", "0.5", cwd=awkward, env=bare)

    assert (awkward / "rig.fmu").read_bytes() == wheel_rig.read_bytes()
    assert (awkward / "out/result.csv").read_text().splitlines()[-1].startswith("0.5,")
    assert (awkward / "out/result.png").read_bytes().startswith(b"\x89PNG")
    assert sorted(path.name for path in awkward.iterdir()) == ["out", "rig.fmu"]


def test_each_binary_comes_with_the_notices_of_what_is_in_it(package: Path, wheel_rig: Path) -> None:
    of_tool = (package / "THIRD-PARTY-NOTICES.txt").read_text()
    with zipfile.ZipFile(wheel_rig) as archive:
        of_fmu = archive.read("documentation/licenses/third-party.txt").decode()

    for in_both in ["\nnalgebra: ", "\nfaer: ", "Permission is hereby granted", "Apache License"]:
        assert in_both in of_fmu
        assert in_both in of_tool
    for only_in_tool in ["\nclap: ", "SIL OPEN FONT LICENSE"]:
        assert only_in_tool not in of_fmu
        assert only_in_tool in of_tool
    assert "\nproptest: " not in of_tool
