"""The statements and about resources of a learning record store."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import wraps

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from kenloom.course import Course
from kenloom.errors import KenloomError
from kenloom.web.api.access import Caller
from kenloom.web.catalogue import served_courses
from kenloom.web.headers import XAPI_VERSION, XAPI_VERSION_HEADER, View
from kenloom.web.xapi.access import as_said_by, check_may_send, sender_of
from kenloom.web.xapi.finding import as_stored, find_statement, find_statements
from kenloom.web.xapi.receiving import MAX_BATCH, Refusal, ids_on_arrival, receive
from kenloom.web.xapi.statements import VERSIONS, Statement

_CONSISTENT = "X-Experience-API-Consistent-Through"
# Any site may call, since it takes a key and cookies count for nothing here.
_HEADERS = {
    XAPI_VERSION_HEADER: XAPI_VERSION,
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Methods": "GET, POST, PUT",
    "Access-Control-Allow-Headers": f"Authorization, Content-Type, {XAPI_VERSION_HEADER}",
    "Access-Control-Expose-Headers": f"{XAPI_VERSION_HEADER}, {_CONSISTENT}",
    "Access-Control-Max-Age": "7200",
}


def _resource(view: View) -> View:
    @wraps(view)
    def respond(request: HttpRequest) -> HttpResponse:
        began = timezone.now().isoformat()
        try:
            response = HttpResponse(status=204) if request.method == "OPTIONS" else view(request)
        except KenloomError as error:
            status = error.status if isinstance(error, Refusal) else 400
            response = JsonResponse({"error": str(error)}, status=status)
        for name, value in {**_HEADERS, _CONSISTENT: began}.items():
            response[name] = value
        return response

    return login_not_required(csrf_exempt(respond))


@_resource
def about(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"version": [XAPI_VERSION]})


@_resource
def elsewhere(request: HttpRequest) -> HttpResponse:
    raise Refusal("Kenloom has the resources xapi/statements and xapi/about, and no others.", 404)


@_resource
def statements(request: HttpRequest) -> HttpResponse:
    if not re.fullmatch(VERSIONS, request.headers.get(XAPI_VERSION_HEADER, "")):
        raise Refusal(f"Send the header {XAPI_VERSION_HEADER}: {XAPI_VERSION}.")
    caller = sender_of(request)
    grant = caller.grant
    courses = [course for course in served_courses().values() if grant.allows(course.id)]
    if not courses:
        raise Refusal(f"This key is for {grant.reach}, which this server lacks.", 403)
    match request.method:
        case "GET" | "HEAD":
            if not caller.trusted:
                raise Refusal("A learner's token can send statements, but not read them.", 403)
            return _get(request, [course.id for course in courses])
        case "POST":
            return _post(request, courses, caller)
        case "PUT":
            return _put(request, courses, caller)
    raise Refusal("Use GET, POST or PUT. To take a statement back, void it.", 405)


def _post(request: HttpRequest, courses: Sequence[Course], caller: Caller) -> HttpResponse:
    body = _body(request)
    if not isinstance(body, list):
        sent = [as_said_by(caller, body)]
    elif len(body) > MAX_BATCH:
        raise Refusal(f"Send at most {MAX_BATCH} statements at a time.", 413)
    else:
        sent = [as_said_by(caller, data, f"Statement {n}") for n, data in enumerate(body, start=1)]
    for statement_id, times in Counter(each.id for each in sent if each.id).most_common(1):
        if times > 1:
            raise Refusal(f"The batch has the id {statement_id} more than once.")
    return JsonResponse(_receive(sent, courses, caller), safe=False)


def _put(request: HttpRequest, courses: Sequence[Course], caller: Caller) -> HttpResponse:
    if not (wanted := request.GET.get("statementId", "").lower()):
        raise Refusal("PUT needs ?statementId= with a UUID.")
    body = _body(request)
    statement = as_said_by(caller, {"id": wanted, **body} if isinstance(body, dict) else body)
    if statement.id != wanted:
        raise Refusal("The statement's id differs from statementId.")
    _receive([statement], courses, caller)
    return HttpResponse(status=204)


def _get(request: HttpRequest, course_ids: Sequence[str]) -> HttpResponse:
    query = {name: request.GET.get(name, "") for name in request.GET}
    if "\0" in "".join(query.values()):
        raise Refusal("The query has a NUL character.")
    if query.pop("format", "exact") != "exact" or query.pop("attachments", "").lower() == "true":
        raise Refusal("Statements are given exactly as they came, and without attachments.")
    for name, voided in (("statementId", False), ("voidedStatementId", True)):
        if name in query:
            if len(query) > 1:
                raise Refusal(f"{name} goes with no other filter.")
            if kept := find_statement(query[name], course_ids, voided=voided):
                return JsonResponse(as_stored(kept))
            raise Refusal(f"No {'voided' if voided else 'standing'} statement has that id.", 404)
    page, has_more = find_statements(query, course_ids)
    more = ""
    if has_more:
        onward = request.GET.copy()
        onward["after"] = str(page[-1].pk)
        more = f"{request.path}?{onward.urlencode()}"
    return JsonResponse({"statements": [as_stored(kept) for kept in page], "more": more})


def _receive(sent: Sequence[Statement], courses: Sequence[Course], caller: Caller) -> list[str]:
    for statement in sent:
        check_may_send(caller, statement, courses)
    ids = ids_on_arrival(sent)
    batch = list(zip(ids, sent, strict=True))
    receive(batch, courses, caller.grant.key_id, trust_times=caller.trusted)
    return ids


def _body(request: HttpRequest) -> object:
    if (request.content_type or "").startswith("multipart/"):
        raise Refusal("Attached files are not kept. Send plain JSON, with a fileUrl for each.")
    # Django would take a chunked body for empty.
    stream = request.META["wsgi.input"] if "Transfer-Encoding" in request.headers else request
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if len(text := stream.read(limit + 1)) > limit:
        raise Refusal(f"Send at most {limit // 10**6} MB at a time.", 413)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"The body is not JSON: {error}.") from None
