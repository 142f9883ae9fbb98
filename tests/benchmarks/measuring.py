"""What the benchmarks share: timing a process, a large project, and the verdicts."""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

TERMS = 30
_TYPES = ["int", "bigint", "nvarchar(50)", "nvarchar(200)", "decimal(12,2)", "date", "bit"]
_THINGS = ["Order", "Customer", "Invoice", "Product", "Payment", "Region", "Shipment", "Account"]
_FACTS = ["Code", "Name", "Amount", "Date", "Status", "Count", "Note", "Type", "Number", "Rate"]


class Cost(NamedTuple):
    seconds: float
    # The peak of resident memory.
    megabytes: float
    processor: float = 0


def measure(*command, refusal: str = "") -> Cost:
    """With `refusal`, the command must end with status 1 and a message that holds this text."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    messages = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) != bool(refusal) or refusal.encode() not in messages:
        sys.exit(f"Failed: {command}\n{messages.decode(errors='replace')}")
    return Cost(seconds, usage.ru_maxrss / 1000, usage.ru_utime + usage.ru_stime)


def fastest_of(rounds: int, *timings: Callable[[], float]) -> list[float]:
    """The least seconds of each. They take turns, so that all meet the machine's quick moments."""
    turns = [[timing() for timing in timings] for _ in range(rounds)]
    return [min(times) for times in zip(*turns, strict=True)]


def cli(project: Path, *arguments) -> list:
    return [os.environ["STAGEWRIGHT_CLI"], "-C", project, *arguments]


def probe(*arguments) -> dict:
    """Runs the program in probe/, and gives the figures that it prints."""
    program = Path(os.environ["STAGEWRIGHT_CLI"]).with_name("benchmark_probe")
    return json.loads(subprocess.check_output([program, *arguments]))


def write_schema(path: Path, tables: int, related: bool = False) -> None:
    """Tables with a key and otherwise random columns.

    Related ones come in schemas of 50. Each refers to up to two earlier tables, nine times in ten
    of its own schema.
    """
    pick = random.Random(1)
    keys = []
    with path.open("w") as script:
        for number in range(tables):
            name = f"{pick.choice(_THINGS)}{pick.choice(_FACTS)}{number:05}"
            columns = [f"{name}Id int NOT NULL PRIMARY KEY"] + [
                f"{pick.choice(_THINGS)}{pick.choice(_FACTS)}{n} {pick.choice(_TYPES)}"
                for n in range(1, TERMS)
            ]
            table = f"s{number // 50}.{name}" if related else f"dbo.{name}"
            for n in range(pick.randrange(3) if related and number % 50 else 0):
                parent = pick.choice(keys[-(number % 50) :] if pick.randrange(10) else keys)
                columns.append(f"Parent{n} int REFERENCES {parent}")
            keys.append(f"{table} ({name}Id)")
            script.write(f"CREATE TABLE {table} (\n    " + ",\n    ".join(columns) + "\n);\n")


def make_related_sources(folder: Path, tables: int) -> None:
    schema = folder.with_suffix(".sql")
    write_schema(schema, tables, related=True)
    measure(*cli(folder, "init", "--platform", "sqlserver"))
    measure(*cli(folder, "discover", "erp", "--ddl", schema))


def make_project(folder: Path, stages: int, platform: str = "sqlserver") -> dict[str, Cost]:
    """One Stage for each table of a schema. Gives the cost of the two steps."""
    schema = folder.with_suffix(".sql")
    write_schema(schema, stages)
    measure(*cli(folder, "init", "--platform", platform))
    return {
        "discover": measure(*cli(folder, "discover", "erp", "--ddl", schema)),
        "add": measure(*cli(folder, "add", "--all")),
    }


class Verdicts:
    """Prints each figure beside its target, and remembers whether one was missed."""

    def __init__(self):
        self.status = 0

    def at_most(self, what: str, value: float, target: float, detail: str = "") -> None:
        self._print(what, value, f"at most {target}", value <= target, detail)

    def at_least(self, what: str, value: float, target: float, detail: str = "") -> None:
        self._print(what, value, f"at least {target}", value >= target, detail)

    def _print(self, what, value, target, is_met, detail) -> None:
        self.status |= not is_met
        verdict = "met" if is_met else "MISSED"
        print(f"{what:<44}{value:8.2f}  {target:<13}{verdict:<7}{detail}", flush=True)
