"""The tool and the FMUs under test. They come from a release package, as a user's would."""

import shutil
from pathlib import Path

import pytest
from commands import ROOT, STOCK_SCENES, run


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--terrafmu", type=Path, metavar="PATH", help="test this tool, and build no package")
    parser.addoption("--study", action="store_true", help="run every case of the coupling study")


@pytest.fixture(scope="session")
def package(tmp_path_factory: pytest.TempPathFactory, pytestconfig: pytest.Config) -> Path:
    """A newly built package, unpacked away from the checkout, or the like made by an existing tool."""
    folder = tmp_path_factory.mktemp("package")
    if given := pytestconfig.getoption("--terrafmu"):
        tool = shutil.copy(given, folder / "terrafmu")
        (folder / "THIRD-PARTY-NOTICES.txt").write_text(run(tool, "notices"))
        (folder / "fmus").mkdir()
        for scene in STOCK_SCENES:
            run(tool, "pack", scene, "-o", folder / f"fmus/{scene}.fmu")
        return folder
    archive = Path(run(ROOT / "tools/release", "--native", folder).strip())
    run("tar", "-xzf", archive, "-C", folder)
    return folder / archive.name.removesuffix(".tar.gz")


@pytest.fixture(scope="session")
def terrafmu(package: Path) -> Path:
    return package / "terrafmu"


@pytest.fixture(scope="session")
def wheel_rig(package: Path) -> Path:
    return package / "fmus/wheel-rig.fmu"
