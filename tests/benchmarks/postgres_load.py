"""A generated loader on PostgreSQL, against hand-written SQL and against a smaller table."""

import sys
import tempfile
import time
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "engines"))

from measuring import Verdicts, fastest_of
from postgresql.engine import Postgres
from support.cli import Project
from support.postgres import postgres_server

ROWS = 5_000_000
NEW_ROWS = 1000
PAIRS = 15
TABLE = "CREATE TABLE dbo.sale (id bigint, changed timestamp, amount numeric(12,2), note text)"
# The filter is in no relation to the rows' order on disk, which is the harder case for an index.
FILL = """INSERT INTO dbo.sale
    SELECT n, TIMESTAMP '2020-01-01' + (n * 7919 % {rows}) * INTERVAL '1 second',
        n % 10000, 'note ' || n
    FROM generate_series(1::bigint, {rows}) AS n"""
APPEND = f"""INSERT INTO dbo.sale
    SELECT n, (SELECT MAX(changed) FROM dbo.sale) + n * INTERVAL '1 second', 1, 'new'
    FROM generate_series(1, {NEW_ROWS}) AS n"""
BY_HAND = """TRUNCATE by_hand;
    INSERT INTO by_hand
    SELECT TIMESTAMP '2026-10-28', NULL, id, changed, amount, note FROM dbo.sale"""
FIRST_BY_HAND = """TRUNCATE first_by_hand;
    INSERT INTO first_by_hand
    SELECT TIMESTAMP '2026-10-28', NULL, changed, id, changed, amount, note FROM dbo.sale"""
RESET = """INSERT INTO stg.stg_st_fresh_increment (bg_dataflowname, bg_dataflowsetname)
    VALUES ('Dataflow1', 'Set1')"""
SCANS = "SELECT idx_scan, seq_scan FROM pg_stat_xact_user_tables WHERE relname = 'sale'"


def seconds(db: Postgres, sql: str) -> float:
    # Or one statement would pay for the pages that the one before it has written.
    db.run("CHECKPOINT")
    start = time.perf_counter()
    db.run(sql)
    return time.perf_counter() - start


def prepared(server: Path, folder: Path, rows: int) -> Postgres:
    db = Postgres(server)
    db.run(f"{TABLE}; {FILL.format(rows=rows)}; CREATE INDEX ON dbo.sale (changed)")
    db.run("VACUUM ANALYZE dbo.sale")
    project = Project(folder, "postgresql").discover(TABLE, "postgresql")
    project.add("sale", "whole").add("sale", "fresh").map_filter("fresh", "changed")
    db.deploy(project.generate())
    db.run("CALL stg.stg_st_fresh_loader()")
    return db


def first_load_seconds(db: Postgres) -> float:
    db.run(RESET)
    return seconds(db, "CALL stg.stg_st_fresh_loader()")


def window_seconds(db: Postgres) -> float:
    db.run(APPEND)
    with db.connect() as fresh, fresh.transaction():
        start = time.perf_counter()
        assert fresh.execute("CALL stg.stg_st_fresh_loader()").fetchone() == (NEW_ROWS,)
        taken = time.perf_counter() - start
        assert fresh.execute(SCANS).fetchone()[1] == 0, "The load read the whole table."
    return taken


def compare(verdicts: Verdicts, what: str, target: float, *timings) -> None:
    ours, reference = fastest_of(PAIRS, *timings)
    verdicts.at_most(what, ours / reference, target, f"{ours:.3g} / {reference:.3g} s")


def main() -> int:
    verdicts = Verdicts()
    settings = {"autovacuum": "off", "max_wal_size": "8GB"}
    with postgres_server(**settings) as server, tempfile.TemporaryDirectory() as scratch:
        small = prepared(server, Path(scratch, "small"), ROWS // 10)
        large = prepared(server, Path(scratch, "large"), ROWS)
        large.run("CREATE TABLE by_hand (LIKE stg.stg_st_whole)")
        large.run("CREATE TABLE first_by_hand (LIKE stg.stg_st_fresh)")
        whole = partial(seconds, large, "CALL stg.stg_st_whole_loader()")
        compare(verdicts, "full load / by hand", 1.1, whole, partial(seconds, large, BY_HAND))
        firsts = partial(first_load_seconds, large), partial(seconds, large, FIRST_BY_HAND)
        compare(verdicts, "load without a threshold / by hand", 1.1, *firsts)
        windows = partial(window_seconds, large), partial(window_seconds, small)
        compare(verdicts, "new rows / from a tenth of the table", 2, *windows)
    return verdicts.status


if __name__ == "__main__":
    sys.exit(main())
