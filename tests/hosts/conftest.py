"""The tool and the FMUs under test. They come from a release package, as a user's would."""

from pathlib import Path

import pytest
from commands import ROOT, run


@pytest.fixture(scope="session")
def package(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A newly built package, unpacked away from the checkout."""
    folder = tmp_path_factory.mktemp("package")
    archive = Path(run(ROOT / "tools/release", "--native", folder).strip())
    run("tar", "-xzf", archive, "-C", folder)
    return folder / archive.name.removesuffix(".tar.gz")


@pytest.fixture(scope="session")
def terrafmu(package: Path) -> Path:
    return package / "terrafmu"


@pytest.fixture(scope="session")
def wheel_rig(package: Path) -> Path:
    return package / "fmus/wheel-rig.fmu"
