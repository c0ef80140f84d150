"""Long lists, a page at a time. The `pager` tag draws the links between pages."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest


def paged(request: HttpRequest, rows: Sequence[Any], size: int, name: str = "page") -> "Page[Any]":
    return Paginator(rows, size, orphans=size // 4).get_page(request.GET.get(name))
