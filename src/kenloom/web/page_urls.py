"""The pages' addresses, apart from the APIs', which take a second to import."""

from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from kenloom.web.headers import View
from kenloom.web.hyperbook import home

urlpatterns = [
    path("", home.courses, name="courses"),
    path("c/<str:course_id>/", include("kenloom.web.hyperbook.urls")),
    path("c/<str:course_id>/", include("kenloom.web.teacher.urls")),
    path("", include("kenloom.web.editor.urls")),
    path("", include("kenloom.web.accounts.urls")),
    path("lti/", include("kenloom.web.lti.urls")),
]


def route_pages(respond: View) -> View:
    """The middleware. To make one link, Django imports every view in the request's table."""

    def by_pages_alone(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(("/api", "/xapi")):
            request.urlconf = __name__  # type: ignore[attr-defined]
        return respond(request)

    return by_pages_alone
