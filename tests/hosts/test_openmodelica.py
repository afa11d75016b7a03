"""The routes into OpenModelica that need no library: the package's block, importFMU and OMSimulator."""

import shutil
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest
from commands import ROOT, run
from openmodelica import Result, in_openmodelica, simulate

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="conda-forge has OpenModelica for Linux")

TABLES = ["package", "import", "co-simulation", "model-exchange"]
# The half car's, and the times between which it cruises with its rear wheel in the rut.
WEIGHT, TRAILER_DRAG, RADIUS = 1000 * 9.81, 1000, 0.5
CRUISE = (4, 5)


@pytest.fixture(scope="module")
def half_car(terrafmu: Path, tmp_path_factory: pytest.TempPathFactory) -> dict[str, Result]:
    folder = tmp_path_factory.mktemp("half-car")
    for route in ["package", "import", "ssp"]:
        log = in_openmodelica(
            ROOT / "docs/demos/openmodelica/run", route, "out", cwd=folder, tools=terrafmu.parent
        )
        assert "warning" not in log.lower(), log
    return {table: Result(folder / f"out/{table}.csv") for table in TABLES}


@pytest.mark.parametrize("table", TABLES)
def test_the_ground_carries_the_half_car_and_pulls_its_trailer(
    half_car: dict[str, Result], table: str
) -> None:
    def mean(name: str) -> float:
        return half_car[table].mean(f"car.{name}", *CRUISE)

    assert mean("support[1]") + mean("support[2]") == pytest.approx(WEIGHT, rel=0.003)
    assert mean("pull[1]") + mean("pull[2]") == pytest.approx(TRAILER_DRAG * mean("speed"), rel=0.01)
    assert 1 < mean("speed") < RADIUS * mean("spin[1]")
    assert mean("z[2]") + 0.005 < mean("z[1]") < RADIUS - 0.01


@pytest.mark.parametrize("table", TABLES[1:])
def test_every_route_gives_the_same_motion(half_car: dict[str, Result], table: str) -> None:
    times = np.linspace(0, 5, 501)
    # A hundredth of the speed, and a millimetre of a sinkage of 25 to 40.
    for name, tolerance in {"speed": 0.01, "z[1]": 0.001, "z[2]": 0.001}.items():
        expected = half_car["package"].at(f"car.{name}", times)
        np.testing.assert_allclose(half_car[table].at(f"car.{name}", times), expected, atol=tolerance, rtol=0)
    for name in ["car.pull[1]", "car.pull[2]", "car.torque[1]", "car.torque[2]"]:
        assert half_car[table].mean(name, *CRUISE) == pytest.approx(
            half_car["package"].mean(name, *CRUISE), rel=0.01
        )


CARTS = """
model Carts
  parameter Real divisor = 1;
  parameter Real friction = 0.5;
  Awkward.Signals first(
    push = 3, gear = 2, on = true, divisor = divisor,
    soil_frictionAngle = friction, soil_dilationAngle = 0.1);
  Awkward.Signals second(
    'model' = 4, 'gap[2]' = 6, on = true, solver_samplePeriod = 0.25, soil_preset = "dry-sand");
  Awkward.Signals third;
  Awkward.Signals tuned(on = true, boost = if time < 10.2 then 2 else 6);
  annotation(experiment(StartTime = 10, StopTime = 11, Interval = 0.0625));
end Carts;
"""


@pytest.fixture(scope="module")
def carts(terrafmu: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Four instances from a package that has been moved since it was written."""
    folder = tmp_path_factory.mktemp("carts")
    scene = Path(__file__).with_name("awkward.toml")
    run(terrafmu, "modelica", scene, "--name", "Awkward", "--set", "grid[2,1]=8", "-o", folder / "first")
    shutil.move(folder / "first", folder / "a b")
    (folder / "Carts.mo").write_text(CARTS)
    simulate("Carts", ["a b/Awkward/package.mo", "Carts.mo"], folder)
    return folder


def test_each_instance_takes_its_own_values_of_every_type(carts: Path) -> None:
    result = Result(carts / "model_res.csv")
    # Between samples. An output is that at the end of the period in which it is held.
    at = np.array([10.5625])
    assert result.at("first.speed", at) == pytest.approx(2 * 3 / 2 * 0.625)
    assert result.at("second.speed", at) == pytest.approx(1 / 4 * 0.75)
    assert result.at("third.speed", at) == pytest.approx(0)
    assert result.at("first.'results'", at) == 11853
    assert result.at("second.'results'", at) == 11863
    sand = tomllib.loads((ROOT / "resources/soils/dry-sand.toml").read_text())
    assert result.at("second.density", at) == sand["density"] != result.at("third.density", at)


def test_a_tunable_parameter_follows_its_expression(carts: Path) -> None:
    speed = Result(carts / "model_res.csv").at("tuned.speed", np.array([10.5625]))
    assert speed == pytest.approx((2 * 0.25 + 6 * 0.375) / 2)


@pytest.mark.parametrize(("change", "cause"), [("divisor=0", "effort"), ("friction=0.05", "dilationAngle")])
def test_an_error_ends_the_simulation_with_its_cause(carts: Path, change: str, cause: str) -> None:
    with pytest.raises(AssertionError, match=f"terrafmu: fmi2.*{cause}"):
        in_openmodelica("./model", f"-override={change}", "-r=failed.csv", cwd=carts)
