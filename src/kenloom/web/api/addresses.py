"""Where a course's pictures are. An <img> cannot send a header, so its address is the proof."""

from html import escape
from typing import NamedTuple

from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from kenloom.course.markup import to_html
from kenloom.web.api.refusals import Refusal
from kenloom.web.catalogue import served_courses
from kenloom.web.common.learner_request import found
from kenloom.web.hyperbook import reading


class Addresses(NamedTuple):
    own: str
    """The `base` to render with."""
    links: str
    """What the caller wants before links to pages."""

    @classmethod
    def of(cls, request: HttpRequest, course_id: str, links: str = "") -> "Addresses":
        picture = reverse("api:media", args=[course_id, _signature(course_id), "x"])
        return cls(request.build_absolute_uri(picture).removesuffix("media/x"), links)

    def html(self, markdown: str, *, inline: bool = False) -> str:
        return self.relinked(to_html(markdown, base=self.own, inline=inline))

    def relinked(self, html: str) -> str:
        return html.replace(f"{escape(self.own, quote=False)}pages/", f"{escape(self.links)}pages/")


def media(request: HttpRequest, course: str, signature: str, name: str) -> HttpResponseBase:
    try:
        if constant_time_compare(signature, _signature(course)):
            return reading.media_file(request, found(served_courses(), course), name)
    except Http404:
        pass
    return Refusal(404, "There is no such picture.").response()


def _signature(course_id: str) -> str:
    return salted_hmac("kenloom.api.media", course_id, algorithm="sha256").hexdigest()[:32]
