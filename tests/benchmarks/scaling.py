"""Each large operation with 10,000 Stages, beside the same with 1,000."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

from measuring import Cost, Verdicts, cli, make_project, measure, probe

SMALL = 1000
LARGE = 10 * SMALL
MOST_RATIO = 12
ROUNDS = 5
# The machine's speed changes within seconds, so the small project is timed on both sides of the
# large one, and more often.
SMALL_RUNS_ON_A_SIDE = 3


def costs(folder: Path, stages: int) -> dict[str, Cost]:
    """Leaves the project in `folder`."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    os.sync()
    project = folder / "project"
    found = make_project(project, stages)
    found["open"] = Cost(**probe("open", project))
    found["validate"] = measure(*cli(project, "validate"))
    found["generate"] = measure(*cli(project, "generate", "--out", folder / "export"))
    found["save"] = Cost(**probe("save", project, folder / "copy"))
    return found


def pairs_of_costs(small_folder: Path, large_folder: Path) -> dict[str, tuple[Cost, Cost]]:
    small = [costs(small_folder, SMALL) for _ in range(SMALL_RUNS_ON_A_SIDE)]
    large = costs(large_folder, LARGE)
    small += [costs(small_folder, SMALL) for _ in range(SMALL_RUNS_ON_A_SIDE)]
    pairs = {
        work: (Cost(*map(mean, zip(*(run[work] for run in small), strict=True))), cost)
        for work, cost in large.items()
    }
    for work, options in {"layout": [], "layout with its cards": ["cards"]}.items():
        found = probe("layouts", small_folder / "project", large_folder / "project", *options)
        pairs[work] = Cost(*found["small"]), Cost(*found["large"])
    return pairs


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        folders = Path(scratch, "small"), Path(scratch, "large")
        rounds = [pairs_of_costs(*folders) for _ in range(ROUNDS)]
    verdicts = Verdicts()
    for work in rounds[0]:
        for field, unit in enumerate(["s", "MB"]):
            figures = [(small[field], large[field]) for small, large in (r[work] for r in rounds)]
            ratios = [large / small for small, large in figures]
            what = f"{work}, {'memory' if field else 'time'}"
            typical = median(large for _, large in figures)
            detail = f"{typical:.4g} {unit}; rounds from {min(ratios):.1f} to {max(ratios):.1f}"
            verdicts.at_most(what, median(ratios), MOST_RATIO, detail)
    return verdicts.status


if __name__ == "__main__":
    sys.exit(main())
