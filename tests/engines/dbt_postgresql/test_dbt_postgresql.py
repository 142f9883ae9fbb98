"""What only dbt has, and what it must mind on PostgreSQL."""

from conformance import vault
from conformance.vault import assert_versions, day, deploy_vault, run_on
from support.dbt_runs_suite import DbtRunsSuite
from support.dbt_suite import DbtSuite, DbtWarehouseSuite
from support.dbt_vault_suite import DbtVaultSuite
from support.scenarios import Table


class TestModels(DbtSuite):
    pass


class TestWarehouse(DbtWarehouseSuite):
    pass


class TestVault(DbtVaultSuite):
    pass


class TestRuns(DbtRunsSuite):
    pass


def test_a_run_keeps_the_views_and_grants_that_it_has_not_selected(bench):
    deploy_vault(bench, vault.HUB)
    run_on(bench, 1, [1, "a"])
    database, result = bench.engine.database, bench.relation("T")
    database.run(f"CREATE VIEW mine AS SELECT v FROM {result}")
    database.grant(result)
    vault.fill(bench, [2, "b"])
    bench.load("T")
    assert database.run("SELECT v FROM mine") == [("b",)]
    assert bench.rows("hub/h", "K", role="source") == [(2,)]
    assert database.is_granted(result)


def test_a_change_of_columns_drops_no_view_that_dbt_would_not_make_again(bench):
    deploy_vault(bench, vault.HUB)
    run_on(bench, 1, [1, "a"])
    database = bench.engine.database
    # Place and name are as a model's could be.
    database.run(f"CREATE VIEW stg.my_result AS SELECT v FROM {bench.relation('T')}")
    bench.edit(["term", "T", "V", "type=string(99)"])
    bench.deploy()
    with bench.fails("would drop the view stg.my_result"):
        bench.load("T", day(2))
    assert database.run("SELECT v FROM stg.my_result") == [("a",)]

    database.run("DROP VIEW stg.my_result")
    run_on(bench, 2, [2, "b"])
    assert bench.rows("hub/h", "K") == [(1,), (2,)]


def test_no_text_is_cut_off_and_a_stage_goes_on_after_a_change_of_type(bench):
    deploy_vault(bench, vault.INCREMENTAL, vault.HUB, columns={"W": "date"})
    vault.fill(bench, [1, "123456789", "2026-01-01", 10])
    bench.load("T", day(1))

    bench.edit(["term", "T", "V", "type=string(3)"])
    bench.deploy()
    vault.fill(bench, [2, "abc", None, 20])
    # The Hub has not read the first window.
    with bench.fails("V has outgrown"):
        bench.load("T", day(2))
    bench.load("hub/h")

    # PostgreSQL has no cast from a date to a number.
    bench.tables["T"] = Table("T", vault.COLUMNS | {"W": "int32"})
    bench.engine.retype_source(bench.export, bench.tables["T"])
    bench.project.discover(bench.tables["T"].ddl())
    bench.deploy()
    with bench.fails("V has outgrown"):
        run_on(bench, 3, [3, "abcd", 7, 30])
    run_on(bench, 4, [3, "abc", 7, 30])
    assert bench.rows("T", "V", "W") == [("abc", 7)]


def test_a_failed_write_changes_nothing(bench):
    pit = ["create", "pit", "p", "--relate", "h", "--relate", "s"]
    deploy_vault(bench, vault.HUB, vault.SATELLITE, pit)
    run_on(bench, 1, [1, "a"])
    tables = bench.relation("pit/p", "storage"), bench.relation("T", "storage")
    for table in tables:
        bench.engine.execute(f"ALTER TABLE {table} ADD CONSTRAINT broken CHECK (false) NOT VALID")
    for name, table in zip(("pit/p", "T"), tables, strict=True):
        with bench.fails("broken"):
            bench.load(name, day(2))
        assert bench.engine.execute(f"SELECT COUNT(*) FROM {table}") == [(1,)]
    assert_versions(bench, (1, 1, "a"))
