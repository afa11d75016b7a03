"""The tool and the FMUs under test. They come from a release package, as a user's would."""

from pathlib import Path

import pytest
from commands import ROOT, run


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--terrafmu", type=Path, metavar="PATH", help="test this tool, and build none")
    parser.addoption("--study", action="store_true", help="run every case of the coupling study")


@pytest.fixture(scope="session")
def package(tmp_path_factory: pytest.TempPathFactory, pytestconfig: pytest.Config) -> Path:
    """A new package, unpacked away from the checkout."""
    folder = tmp_path_factory.mktemp("package")
    given = pytestconfig.getoption("--terrafmu")
    source = ["--tool", given.resolve()] if given else ["--native"]
    archive = Path(run(ROOT / "tools/release", *source, folder).strip())
    run("tar", "-xzf", archive, "-C", folder)
    return folder / archive.name.removesuffix(".tar.gz")


@pytest.fixture(scope="session")
def terrafmu(package: Path) -> Path:
    return package / "terrafmu"


@pytest.fixture(scope="session")
def wheel_rig(package: Path) -> Path:
    return package / "fmus/wheel-rig.fmu"
