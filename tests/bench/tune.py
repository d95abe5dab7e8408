"""Sets `fettle tune`, given nothing but a number of trials, against a grid of 12 points on a sample of 2,000 rows.

Usage: tune.py TRAIN_CSV TEST_CSV FOLDER [--model NAME] [--trials N] [--seeds 42,43]

Both choose by accuracy on the same held-out tenth, and both winners are then scored on the test file. What FOLDER
holds already is not trained again. Each seed is another search; the grid is trained with the first.
"""

import argparse
import itertools
import json
import os
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import as_overrides, fettle

GRID = {
    "training.learning_rate": [1e-4, 2e-4, 4e-4],
    "training.epochs": [3, 6],
    "training.batch_size": [16, 32],
}


def answer(*arguments):
    return json.loads(fettle(*arguments, "--json").stdout)


def grid_point(config, folder, settings):
    run = folder / "-".join(map(str, settings.values()))
    if run.exists():
        summary = answer("resume", run)
    else:
        summary = answer("train", config, *as_overrides(settings), "--out", run)
        shutil.rmtree(run / "checkpoints")
    print(f"  {settings}: {summary['metrics']['accuracy']:.1%} in {summary['steps']} steps", flush=True)
    return summary | {"settings": settings}


def describe(winner, test):
    on_test = answer("evaluate", winner["run"], test)["metrics"]["accuracy"]
    return f"{winner['metrics']['accuracy']:.1%} on validation, {on_test:.1%} on test, with {winner['settings']}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("train", "test", "folder"):
        parser.add_argument(name, type=lambda text: Path(text).resolve())
    parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--trials", default="10")
    parser.add_argument("--seeds", default="42")
    arguments = parser.parse_args()
    folder, seeds = arguments.folder, [int(seed) for seed in arguments.seeds.split(",")]
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["XDG_DATA_HOME"] = str(folder)  # A queue of its own.
    config = folder / "config.json"
    data = {"train": str(arguments.train), "max_rows": 2000, "split_seed": seeds[0]}
    training = {"best_metric": "accuracy", "seed": seeds[0]}
    config.write_text(json.dumps({"model": {"name": arguments.model}, "data": data, "training": training}))

    points = [dict(zip(GRID, values, strict=True)) for values in itertools.product(*GRID.values())]
    grid = [grid_point(config, folder / "grid", settings) for settings in points]
    steps = sum(point["steps"] for point in grid)
    best = max(grid, key=lambda point: point["metrics"]["accuracy"])
    print(f"Grid, in {steps} steps: {describe(best, arguments.test)}", flush=True)
    for seed in seeds:
        flags = ["--trials", arguments.trials, "--set", f"training.seed={seed}", "--out", folder / f"search-{seed}"]
        search = answer("tune", config, *flags)
        print(f"Search {seed}, in {search['steps'] / steps:.0%} of those: {describe(search['best'], arguments.test)}")
        print(f"  The default has {search['default']['metrics']['accuracy']:.1%}: {search['verdict']}", flush=True)


if __name__ == "__main__":
    main()
