"""Plain SQL that both databases speak, for the paths where the ORM would be most of the cost."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.db import connection

Row = tuple[Any, ...]


def fetch(sql: str, *parameters: Any) -> list[Row]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        rows: list[Row] = cursor.fetchall()
    return rows


def fetch_with(rows: Sequence[Row], sql: str, *parameters: Any) -> list[Row]:
    """`{rows}` in the SQL stands for a VALUES list. `parameters` are those that come after it.

    As a table, its columns are named column1, column2 and so on. Put it first, before a CROSS JOIN,
    so that SQLite looks up each of its rows and does not scan the other table.
    """
    if not rows:
        return []
    listed = ", ".join([f"({', '.join(['%s'] * len(rows[0]))})"] * len(rows))
    return fetch(sql.format(rows=f"VALUES {listed}"), *chain(*rows), *parameters)


def execute_each(sql: str, rows: Sequence[Row]) -> None:
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(sql, rows)
