"""Loads a large CSV file into the sandbox, beside `sqlite3 .import` of the same file.

Needs STAGEWRIGHT_CLI. The argument is the size in MB, by default 1000; the temporary folder
needs room for five times that.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import measure

MOST_TIME_RATIO = 2
MOST_MEGABYTES = 200
BLOCK_ROWS = 10_000


def write_orders(path, size):
    """Gives the number of rows."""
    pick = random.Random(1)
    tails = [
        f',{pick.randrange(10000):04},"Customer {pick.randrange(10**6)}, Zürich",'
        f"{pick.randrange(100)},{pick.randrange(10**5)}.{pick.randrange(100):02},"
        f"2026-{pick.randint(1, 12):02}-{pick.randint(1, 28):02} {pick.randrange(24):02}:15:30,"
        f"{'Leave it with the neighbour' * pick.randrange(3)}\n"
        for _ in range(BLOCK_ROWS)
    ]
    rows = 0
    with path.open("wb") as file:
        file.write(b"id,plant,customer,quantity,amount,ordered,note\n")
        while file.tell() < size:
            file.write("".join(f"{rows + n}{tail}" for n, tail in enumerate(tails)).encode())
            rows += BLOCK_ROWS
    return rows


def main():
    megabytes = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    with tempfile.TemporaryDirectory() as folder:
        orders = Path(folder, "orders.csv")
        rows = write_orders(orders, megabytes * 10**6)
        plain = Path(folder, "plain.db")
        theirs = measure("sqlite3", plain, f".import --csv '{orders}' orders").seconds
        plain.unlink()

        cli = [os.environ["STAGEWRIGHT_CLI"], "-C", Path(folder, "project")]
        measure(*cli, "init", "--platform", "sqlserver")
        discovery, discovery_memory, _ = measure(*cli, "discover", "s", "--files", orders)
        measure(*cli, "add", "--all")
        ours, memory, _ = measure(*cli, "load")
        count = "SELECT COUNT(*) AS n FROM stg.STG_ST_orders_Result"
        loaded = json.loads(subprocess.check_output([*cli, "query", count, "--json"]))[0]["n"]
    if loaded != rows:
        sys.exit(f"Loaded {loaded} of {rows} rows.")

    print(f"{megabytes} MB, {rows} rows; sqlite3 .import: {theirs:.1f} s")
    print(f"discover: {discovery:.1f} s, {discovery_memory:.0f} MB")
    print(f"load: {ours:.1f} s, {ours / theirs:.2f} times sqlite3's time, {memory:.0f} MB")
    print(f"Targets for the load: {MOST_TIME_RATIO} times, {MOST_MEGABYTES} MB")
    return 0 if ours <= MOST_TIME_RATIO * theirs and memory < MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
