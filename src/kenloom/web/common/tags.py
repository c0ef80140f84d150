"""The small pieces that templates share."""

import time
from collections.abc import Iterable, Mapping
from datetime import date, datetime

from django import template
from django.core.paginator import Page
from django.template.context import Context, RequestContext
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from kenloom.classroom import clock
from kenloom.course import Course
from kenloom.course.markup import maths_html, to_html
from kenloom.events import moment
from kenloom.grading.markdown import fenced
from kenloom.knowledge.beliefs import GRADE_WORDS
from kenloom.language import (
    ago_text,
    current_language,
    date_text,
    language_name,
    languages,
    listed,
    number_text,
    tr,
    tr_plural,
)
from kenloom.web.common.context import chosen_language
from kenloom.web.common.editors import may_edit, why_closed
from kenloom.web.common.kinds.cloze import cloze_html
from kenloom.web.common.learner_request import STATUS_WORDS, Link
from kenloom.web.common.worksheet import ShownQuestion
from kenloom.web.store.models import Assignment

register = template.Library()
register.filter(may_edit)
register.filter(why_closed)


@register.filter
def markdown(text: str, base: str = "") -> SafeString:
    return SafeString(to_html(text, base=base))


@register.filter
def markdown_inline(text: str, base: str = "") -> SafeString:
    return SafeString(to_html(text, base=base, inline=True))


@register.filter
def python(source: str) -> SafeString:
    return SafeString(to_html(fenced(source, "python")))


@register.filter
def with_blanks(question: ShownQuestion, base: str) -> SafeString:
    focus = not (question.path or question.closed)
    return cloze_html(question.prompt, question.widget, base, focus=focus)


@register.filter
def maths(latex: str) -> SafeString:
    return SafeString(maths_html(latex))


@register.filter
def values(by_id: Mapping[str, object]) -> Iterable[object]:
    """In a template, `.values` would find an author's id "values" first."""
    return by_id.values()


@register.filter
def pairs(by_name: Mapping[str, object]) -> Iterable[tuple[str, object]]:
    """In a template, `.items` would find a file called "items" first."""
    return by_name.items()


@register.filter
def percent(share: float) -> str:
    return number_text(share, ".0%")


@register.filter
def number(amount: float, spec: str = ",") -> str:
    """`spec` is one of Python's formats."""
    return number_text(amount, spec)


@register.filter
def ago(moment: datetime) -> str:
    return capfirst(str(ago_in_sentence(moment)))


@register.filter
def ago_in_sentence(moment: datetime) -> str:
    elapsed = timezone.now() - moment
    return tr("just now") if elapsed.total_seconds() < 60 else ago_text(elapsed)


@register.filter
def date_in(moment: date, fields: str) -> str:
    """`fields` is a Unicode date skeleton, such as "yMMMd"."""
    return date_text(moment, fields)


@register.filter
def points(amount: float) -> str:
    """Plural rules are for whole numbers, so a fraction takes the form that 2 does."""
    count = int(amount) if amount == int(amount) else 2
    return tr_plural("{points:g} point", "{points:g} points", count, points=round(amount, 2))


@register.filter
def grade_name(grade: str) -> str:
    return capfirst(str(GRADE_WORDS[grade]))


@register.filter
def dated(seconds: float) -> SafeString:
    """A date and time in UTC, which the editor's script puts into the reader's own zone."""
    at = moment(seconds)
    shown = f"{date_text(at, 'yMMMd')}, {at:%H:%M} UTC"
    return format_html('<time datetime="{}">{}</time>', at.isoformat(), shown)


@register.filter
def when(seconds: float, zone: str) -> str:
    return clock.in_words(seconds, zone, time.time())


@register.filter
def day(seconds: float, zone: str) -> str:
    return date_text(clock.local(seconds, zone), "MMMd")


@register.filter
def mark(out_of_100: float | None) -> str:
    return "" if out_of_100 is None else tr("{mark:g}%", mark=out_of_100)


@register.filter
def asks(assignment: Assignment, course: Course) -> str:
    return assignment.work.describe(course)


@register.filter
def in_brief(titles: list[str]) -> str:
    return listed(titles, 12)


@register.filter
def in_words(status: str) -> str:
    return STATUS_WORDS[status]


@register.filter
def badge(status: str) -> SafeString:
    return format_html('<span class="badge light light-{}">{}</span>', status, in_words(status))


@register.filter
def light(link: Link) -> SafeString:
    """A link with its traffic light, and that light's word for pointers and screen readers."""
    title = link.title
    if link.language != current_language():
        title = format_html('<span lang="{}">{}</span>', link.language, title)
    return format_html(
        '<a class="light light-{0}" href="{1}" title="{3}">{2}'
        '<span class="unseen"> ({3})</span></a>',
        link.status,
        link.url,
        title,
        in_words(link.status),
    )


@register.filter
def lights(links: Iterable[Link]) -> SafeString:
    return format_html_join(", ", "{}", ([light(link)] for link in links))


@register.filter
def band(share: float) -> SafeString:
    """A bar that is filled to this share. The figure is always given beside it."""
    return format_html('<span class="band"><i style="width:{}"></i></span>', f"{share:.1%}")


@register.inclusion_tag("language_menu.html", takes_context=True)
def language_menu(context: Context) -> dict[str, object]:
    """Only a page that can be opened again has the buttons. An outage's page has no request."""
    request = context.get("request")
    request = request if hasattr(request, "user") else None
    if request is None or request.method != "GET" or request.path_info.startswith("/lti/"):
        return {"current": current_language()}
    return {
        "current": current_language(),
        "back": request.get_full_path(),
        "names": [(code, language_name(code)) for code in languages()],
        "is_chosen": bool(chosen_language(request)),
    }


@register.inclusion_tag("pager.html", takes_context=True)
def pager(context: RequestContext, page: "Page[object]", name: str = "page") -> dict[str, object]:
    def address(number: int) -> str:
        query = context.request.GET.copy()
        query[name] = str(number)
        return f"?{query.urlencode()}#{name}"

    return {
        "page": page,
        "previous": page.has_previous() and address(page.number - 1),
        "next": page.has_next() and address(page.number + 1),
    }
