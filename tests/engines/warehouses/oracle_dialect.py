"""All that MariaDB's Oracle mode needs changed in the code for Oracle."""

import re

_LITERAL = r"'(?:[^']|'')*'"
_EXPRESSION = rf"(?:{_LITERAL}|[^;'])+?"


def _dynamic(found: re.Match) -> str:
    command, variable, using = found["command"], found["variable"], found["using"] or ""
    start = f"SET @command = ORACLE.REWRITTEN({command})"
    if not variable:
        return f"{start}; EXECUTE IMMEDIATE @command{using};"
    # An INTO at the end would give a warning, which WHEN OTHERS catches.
    start = f"SET @command = 'SET @answer = (' || ORACLE.REWRITTEN({command}) || ')'"
    return f"{start}; EXECUTE IMMEDIATE @command{using}; {variable} := @answer;"


_REWRITES = [
    # Statements without a twin. One session runs at a time here, so locks are not tested.
    (r"\ACOMMENT ON .*|(?<!')LOCK TABLE [^;]*", "DO 0"),
    (r"\AALTER SESSION SET CURRENT_SCHEMA =", "USE"),
    (r" AUTHID \w+|GLOBAL TEMPORARY | ON COMMIT PRESERVE ROWS| USING INDEX TABLESPACE \w+", ""),
    (r"\n\)\n(TABLESPACE|ROW STORE|COLUMN STORE|PARTITION BY) .*?\n\]'", "\n)\n]'"),
    (r"PRIMARY KEY (\(\w+,)", r"UNIQUE \1"),
    (r":dropped_tables :=", "SET @dropped_tables ="),
    (r":dropped_tables\b", "@dropped_tables"),
    (r"\bALL_(OBJECTS|TABLES|TAB_COLUMNS|ERRORS|SCHEDULER_JOBS)\b", r"STG.\g<0>"),
    (r""" PURGE(?=')""", ""),
    # Types. It keeps six digits of a second and no zone, so other moments are held as text.
    (r"NUMBER GENERATED ALWAYS AS IDENTITY \(ORDER\)", "BIGINT AUTO_INCREMENT"),
    (r"TIMESTAMP ('[^']*) ([+-]\d\d:\d\d')", r"\1\2"),
    (r"CAST\(NULL AS RAW\(\d+\)\)", "NULL"),
    (r"(?<!')\bNUMBER\(", "DECIMAL("),
    (r"(?<!')\bNUMBER\b", "BIGINT"),
    (r"(\d) CHAR\)", r"\1)"),
    (r"\bTIMESTAMP\(\d\) WITH TIME ZONE", "VARCHAR(35)"),
    (r"\bTIMESTAMP\([789]\)", "VARCHAR(29)"),
    (r"\bTIMESTAMP\(", "DATETIME("),
    (r" IN TIMESTAMP\b", " IN DATETIME(6)"),
    (r"INTERVAL DAY\(0\) TO SECOND", "TIME"),
    # A name that only MariaDB reserves.
    (r"(?<!PACKAGE )(?<= )BODY\b", '"BODY"'),
    # MariaDB 10.11.18 names a union's columns after their constants, and refuses two of one name.
    (r"(, NULL, 0, 0)(?=,)", r"\1 AS due"),
    # Functions.
    (r"SYSTIMESTAMP AT TIME ZONE ", ""),
    (r"SYS_EXTRACT_UTC\(SYSTIMESTAMP\)", "UTC_TIMESTAMP(6)"),
    (r"(new_floor_1 DATE;.*?MIN\(anchor\) - )(\d+)", r"\1INTERVAL \2 DAY"),
    (r"(MIN\(anchor\)) - NUMTODSINTERVAL\(([\d.]+), 'SECOND'\)", r"ORACLE.EARLIER(\1, \2)"),
    (r"NUMTODSINTERVAL\(([\d.]+), 'SECOND'\)", r"INTERVAL \1 SECOND"),
    (r"(TIMESTAMP '[^']*') \+ (\w+)", r"ADDTIME(\1, \2)"),
    (r"TO_CHAR\((\w+), 'TM9', 'NLS_NUMERIC_CHARACTERS=''\.,'''\)", r"ORACLE.TM9(\1)"),
    (r"TO_CHAR(\((?:(?!TO_CHAR)[^\n])*?, '[YH][^']*')(?:, 'NLS_[^']*')?\)", r"ORACLE.MOMENT\1)"),
    (r"\bTO_(N?CLOB|N?CHAR)\(", "CONCAT("),
    (r"\b(SYS_EXTRACT_UTC|STANDARD_HASH|RAISE_APPLICATION_ERROR)\(", r"ORACLE.\1("),
    (r"\bREGEXP_REPLACE\(", "ORACLE.REPLACED("),
    (r", NULL, 1, 0, 'c'\)", ", NULL)"),
    (r"\bTRUNC\(CAST\(", "DATE(CAST("),
    (r"\bFROM_TZ\(", "CONCAT("),
    (r"\bHEXTORAW\(", "UNHEX("),
    (r"\bRAWTOHEX\(", "HEX("),
    (r"\bSUBSTRB\(", "SUBSTR("),
    (r'("[^"]+"|\w+) (ASC|DESC) NULLS LAST', r"\1 IS NULL, \1 \2"),
    # PL/SQL.
    (r"( IN [\w()]+) DEFAULT \w+", r"\1"),
    (r"\w+ => ", ""),
    (r"SQLCODE <> -955", "SQLCODE <> 1050"),
    (r"SQLCODE NOT IN \(-955, [^)]*\)", "SQLCODE NOT IN (1050, 1060, 1061, 1091)"),
    (r"USING OUT ", "USING "),
    (
        rf"EXECUTE IMMEDIATE (?P<command>{_EXPRESSION})(?:\s+INTO (?P<variable>\w+))?"
        r"(?P<using>\s+USING [^;]*)?;",
        _dynamic,
    ),
]


def for_mariadb(sql: str) -> str:
    for pattern, replacement in _REWRITES:
        sql = re.sub(pattern, replacement, sql, flags=re.S)
    return re.sub(r"q'\[(.*?)\]'", lambda q: "'" + q[1].replace("'", "''") + "'", sql, flags=re.S)
