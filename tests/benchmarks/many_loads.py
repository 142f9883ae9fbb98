"""Deploying and loading 6,000 objects beside 600: in the sandbox, live, and through psql.

many_loads.py [SMALL LARGE [ROUTE...]]

A machine's speed drifts by more than the allowance. So while the large project takes a step, ten
copies of the small one take it in turn, each with a sandbox or server of its own.
"""

import os
import re
import shutil
import sqlite3
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from statistics import mean
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1] / "engines"))

from measuring import Verdicts, cli, measure
from postgresql.engine import Postgres
from support.postgres import postgres_server

# Of what the sizes alone would give.
ALLOWANCE = 1.2
MOST_MEGABYTES = 300
NIGHTS = 365
# A Stage, a Hub and a Satellite.
OBJECTS_PER_TABLE = 3
TABLE = """CREATE TABLE {name} (id int NOT NULL PRIMARY KEY, changed bigint, code varchar(20),
    note varchar(200), amount decimal(12,2), due date);"""
ROWS = """INSERT INTO {name} VALUES (1, 10, 'a', 'one', 1.5, '2026-01-01'),
    (2, 20, 'b', 'two', 2.5, '2026-01-02');"""
FILTER = '  { term = "BG_IncrementalFilter", alias = "s1", column = "changed" },\n'
# Repeats the first run, as if it had been made every night.
YEAR = f"""INSERT INTO stg.STG_LoadLog (RunId, StageId, StageName, Status, StartedAt, EndedAt,
        LoadedRows, LoadTimestamp, ProjectId)
    WITH RECURSIVE nights (night) AS (
        SELECT 3 UNION ALL SELECT night + 1 FROM nights WHERE night < {NIGHTS})
    SELECT night, StageId, StageName, Status, StartedAt, EndedAt, LoadedRows, LoadTimestamp,
        ProjectId
    FROM nights CROSS JOIN stg.STG_LoadLog WHERE RunId = 1 ORDER BY night"""


class Times(NamedTuple):
    clock: float
    client: float
    server: float

    @property
    def processor(self) -> float:
        return self.client + self.server

    def __str__(self) -> str:
        return f"{self.client:.1f} + {self.server:.1f} s, clock {self.clock:.1f} s"


def script_for(tables: int, schema: str = "") -> Iterator[str]:
    return ((TABLE + ROWS).format(name=f"{schema}t{number:05}") for number in range(tables))


def make_vault(folder: Path, tables: int) -> None:
    """Over a SQLite database. Every other Stage is incremental."""
    source = folder / "source.sqlite"
    measure(*cli(folder, "init", "--platform", "postgresql", "--architecture", "data-vault"))
    with closing(sqlite3.connect(source)) as database:
        database.executescript(f"BEGIN; {''.join(script_for(tables))} COMMIT")
    measure(*cli(folder, "discover", "erp", "--sqlite", source))
    measure(*cli(folder, "add", "--all"))
    for stage in sorted(folder.glob("stages/*.toml"))[::2]:
        stage.write_text(stage.read_text().replace("mappings = [\n", "mappings = [\n" + FILTER))
    measure(*cli(folder, "propose", "--accept"))
    measure(*cli(folder, "generate", "--out", folder.with_suffix(".export")))


class Server:
    """Watches the processes of a PostgreSQL server."""

    def __init__(self, folder: Path):
        pid = int((folder / "data" / "postmaster.pid").read_text().split()[0])
        self._process = Path(f"/proc/{pid}")
        self._children = self._process / f"task/{pid}/children"
        self.megabytes = 0.0

    def _backends(self) -> list[str]:
        """The status of each."""
        found = []
        for pid in self._children.read_text().split():
            with suppress(OSError):
                if "[local]" in Path(f"/proc/{pid}/cmdline").read_text():
                    found.append(Path(f"/proc/{pid}/status").read_text())
        return found

    def seconds(self) -> float:
        """The processor time of all sessions and of autovacuum, once the sessions have ended."""
        while self._backends():
            time.sleep(0.05)
        time.sleep(0.2)
        fields = (self._process / "stat").read_text().split()
        return (int(fields[15]) + int(fields[16])) / os.sysconf("SC_CLK_TCK")

    @contextmanager
    def watching_memory(self):
        """The peak includes what a backend has touched of the shared buffers."""
        done = threading.Event()

        def watch():
            while not done.wait(0.05):
                for peak in re.findall(r"VmHWM:\s*(\d+)", "".join(self._backends())):
                    self.megabytes = max(self.megabytes, int(peak) / 1000)

        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()


class Sandbox:
    def __init__(self, project: Path):
        self._project = project

    def command(self, verb: str) -> list:
        return cli(self._project, verb)

    def server_seconds(self) -> float:
        return 0

    def age_log(self) -> None:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as sandbox:
            sandbox.execute("ATTACH ? AS stg", [str(next(self._project.rglob("sandbox.sqlite")))])
            sandbox.execute(YEAR)


class Live:
    def __init__(self, project: Path, tables: int, folder: Path):
        self._project = project
        self._db = Postgres(folder)
        for statements in script_for(tables, "public."):
            self._db.run(statements)
        self._db.close()
        self.server = Server(folder)

    def command(self, verb: str) -> list:
        return cli(self._project, verb, "--postgres", self._db.conninfo)

    def server_seconds(self) -> float:
        return self.server.seconds()

    def age_log(self) -> None:
        with self._db.connect() as session:
            session.execute(YEAR)
            session.execute("VACUUM ANALYZE stg.STG_LoadLog")


class Psql(Live):
    def command(self, verb: str) -> list:
        name = {"deploy": "deploy.sql", "load": "run-all.sql"}[verb]
        script = self._project.with_suffix(".export") / name
        return ["psql", "-X", "-q", self._db.conninfo, "-f", script]


def mean_times(warehouses: list, verb: str) -> Times:
    before = sum(each.server_seconds() for each in warehouses)
    costs = [measure(*each.command(verb)) for each in warehouses]
    server = sum(each.server_seconds() for each in warehouses) - before
    clock, client = mean(cost.seconds for cost in costs), mean(cost.processor for cost in costs)
    return Times(clock, client, server / len(warehouses))


def play(verdicts: Verdicts, route: str, large, smalls: list) -> None:
    def step(work: str, verb: str) -> float:
        with ThreadPoolExecutor() as pool:
            many, few = pool.map(mean_times, ([large], smalls), (verb, verb))
        ratio = many.processor / few.processor
        detail = f"clock {many.clock / few.clock:.1f} times; {many} / {few}"
        verdicts.at_most(f"{route}: {work}", ratio, round(len(smalls) * ALLOWANCE, 1), detail)
        return ratio

    step("deploy", "deploy")
    step("load", "load")
    young = step("second load", "load")
    step("second deploy", "deploy")
    # The small projects keep their short logs, so that the reference stays the same.
    large.age_log()
    aged = step("load after a year", "load")
    verdicts.at_most(f"{route}: a year's log beside a night's", aged / young, ALLOWANCE)


def play_in_sandboxes(verdicts: Verdicts, large: Path, small: Path, copies: int) -> None:
    projects = [shutil.copytree(small, f"{small}-{number}") for number in range(copies)]
    play(verdicts, "sandbox", Sandbox(large), [Sandbox(Path(each)) for each in projects])


def play_on_servers(verdicts: Verdicts, route: str, projects: list[tuple[Path, int]]) -> None:
    kind = {"live": Live, "psql": Psql}[route]
    with ExitStack() as servers:
        large, *smalls = (
            kind(*each, servers.enter_context(postgres_server())) for each in projects
        )
        with large.server.watching_memory():
            play(verdicts, route, large, smalls)
        verdicts.at_most(f"{route}: a backend's MB", large.server.megabytes, MOST_MEGABYTES)


def main(small="600", large="6000", *routes) -> int:
    verdicts = Verdicts()
    copies = int(large) // int(small)
    with tempfile.TemporaryDirectory() as scratch:
        few, many = (
            (Path(scratch, size), int(size) // OBJECTS_PER_TABLE) for size in (small, large)
        )
        make_vault(*few)
        make_vault(*many)
        for route in routes or ("sandbox", "live", "psql"):
            if route == "sandbox":
                play_in_sandboxes(verdicts, many[0], few[0], copies)
            else:
                play_on_servers(verdicts, route, [many] + [few] * copies)
    return verdicts.status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
