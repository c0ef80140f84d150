"""`GET /health`, for load balancers and monitors: it needs no key, and takes any Host."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from kenloom.errors import counted
from kenloom.web.catalogue import count_load_errors
from kenloom.web.headers import View
from kenloom.web.installation.models import Installation


def check(respond: View) -> View:
    def with_health(request: HttpRequest) -> HttpResponse:
        if request.path_info != "/health" or request.method not in ("GET", "HEAD"):
            return respond(request)
        Installation.objects.exists()  # An outage becomes 503, like any other request's.
        health = {"status": "ok"}
        # Still a 200: the other courses work, and taking this server out would mend nothing.
        if broken := count_load_errors():
            detail = f"The files of {counted(broken, 'course')} do not load. The log says why."
            health = {"status": "degraded", "detail": detail}
        return JsonResponse(health, headers={"Cache-Control": "no-store"})

    return with_health
