"""Reads the 613-table Ed-Fi script into Sources, beside sqlglot parsing the same text.

Needs sqlglot, STAGEWRIGHT_CLI and STAGEWRIGHT_CORPUS.
"""

import logging
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from timeit import timeit

import sqlglot
from measuring import fastest_of

TARGET = 20
ROUNDS = 30


def timing_of(work):
    # Collecting garbage is part of sqlglot's work, and timeit would turn it off.
    return lambda: timeit(work, "gc.enable()", number=1)


def check(project, script, tables):
    """With --check, everything is read and nothing is saved."""
    command = [os.environ["STAGEWRIGHT_CLI"], "-C", project, "discover", "s", "--ddl", script]
    done = subprocess.run([*command, "--check"], capture_output=True, text=True, check=False)
    if f"tables: {tables}," not in done.stderr:
        sys.exit(done.stderr)


def main():
    script = Path(os.environ["STAGEWRIGHT_CORPUS"], "edfi", "edfi-5.2.0-mssql.sql")
    # sqlglot does not know GO, and warns about each statement that it only passes through.
    batches = re.split(r"(?im)^\s*GO\s*$", script.read_text())
    logging.getLogger("sqlglot").setLevel(logging.CRITICAL)

    def parse():
        for batch in batches:
            sqlglot.parse(batch, read="tsql", error_level=sqlglot.ErrorLevel.IGNORE)

    with tempfile.TemporaryDirectory() as project:
        init = [os.environ["STAGEWRIGHT_CLI"], "-C", project, "init", "--platform", "sqlserver"]
        subprocess.run(init, check=True, capture_output=True)
        tiny = Path(project, "tiny.sql")
        tiny.write_text("CREATE TABLE dbo.t (n int)")
        works = lambda: check(project, tiny, 1), lambda: check(project, script, 613), parse
        start_up, whole, theirs = fastest_of(ROUNDS, *map(timing_of, works))

    ratio = theirs / (whole - start_up)
    print(f"sqlglot {sqlglot.__version__}, already imported: {theirs * 1000:.0f} ms")
    print(f"Stagewright, whole process: {whole * 1000:.0f} ms, {theirs / whole:.1f} times as fast")
    print(f"Stagewright, less {start_up * 1000:.0f} ms of start-up: {ratio:.1f} times as fast")
    print(f"Target: {TARGET} times")
    return 0 if ratio >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
