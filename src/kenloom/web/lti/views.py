"""The addresses that a platform is given, and the pages that pass by during a launch."""

import logging
import time
from functools import wraps
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from kenloom.classroom.assignments import Kind
from kenloom.errors import KenloomError
from kenloom.language import current_language, tr
from kenloom.web.common.learner_request import published_courses
from kenloom.web.headers import View
from kenloom.web.lti import deep_links, logins, registration
from kenloom.web.lti.framing import allow_frame, allow_sites, is_framed, is_visit_from, open_visit
from kenloom.web.lti.marks import assignment_launched
from kenloom.web.lti.members import admit, class_of
from kenloom.web.lti.messages import Launch
from kenloom.web.lti.models import Login, Platform
from kenloom.web.lti.platforms import find_platform, platform_named_in
from kenloom.web.lti.signing import key_set
from kenloom.web.lti.targets import Target, find_target, target_of
from kenloom.web.outside import origin_of, own_origin, with_query
from kenloom.web.speaking import LMS_LANGUAGE, speaking, spoken_as
from kenloom.web.store.quizzes import LAUNCHED

_log = logging.getLogger(__name__)


def _step(view: View) -> View:
    """A platform's pages post here, so signatures and the state do the work of a CSRF token."""

    @wraps(view)
    def respond(request: HttpRequest) -> HttpResponse:
        try:
            return view(request)
        except KenloomError as error:
            _log.warning("An LTI launch was refused. %a", error.message)
            # The site may be unknown, which is the very thing to say, and the page has no buttons.
            allow_sites(request, ["*"])
            return render(request, "lti/refused.html", {"reason": error}, status=400)

    return login_not_required(csrf_exempt(respond))


@_step
def login(request: HttpRequest) -> HttpResponse:
    given = request.POST or request.GET
    query = {name: given.get(name, "") for name in given}
    platform = find_platform(query.get("iss", ""), query.get("client_id", ""))
    allow_frame(request, platform)
    framed = is_framed(request)
    begun = logins.begin_login(platform, query, framed=framed)
    onward = logins.authorisation_url(begun, query, _address(request, "lti-launch"))
    if framed:
        window = with_query(reverse("lti-login"), **query)
        context = {"onward": onward, "proof": begun.proof, "window": window}
        return render(request, "lti/login.html", _keeping(begun) | context)
    response = redirect(onward)
    response.set_cookie(
        _note(begun),
        begun.proof,
        max_age=logins.LIFETIME,
        path=reverse("lti-launch"),
        secure=own_origin(request).startswith("https:"),
        httponly=True,
        samesite="Lax",
    )
    return response


@_step
def launch(request: HttpRequest) -> HttpResponse:
    form = request.POST
    state, id_token = form.get("state", ""), form.get("id_token", "")
    if platform := platform_named_in(state):
        allow_frame(request, platform)
    if "error" in form:
        said = form.get("error_description") or form.get("error", "")
        raise KenloomError(tr("The platform refused the launch: {said}", said=said[:200]))
    if not (state and id_token):
        raise KenloomError(tr("This address is for launches from an LMS, and none came with it."))
    begun = logins.find_login(state)
    proof = _proof(request, begun)
    if proof is None:
        # The platform's post carries no cookie of ours, so a page of our own posts it again.
        return render(request, "lti/return.html", _keeping(begun) | {"id_token": id_token})
    message = logins.verify_launch(begun, proof, id_token)
    framed = begun.framed and "window" not in form
    # Choosing a link needs no session, but a visit needs a frame that has kept its cookie.
    if framed and not message.asks_for_links and _note(begun) not in request.COOKIES:
        again = {"state": state, "id_token": id_token, "proof": proof}
        return render(request, "lti/window.html", again)
    logins.spend_login(begun)
    if message.asks_for_links:
        response = _offer_links(request, begun.platform, deep_links.Request.of(message))
    else:
        response = _enter(request, begun.platform, message, framed=framed)
    if not begun.framed:
        response.delete_cookie(_note(begun), path=reverse("lti-launch"))
    return response


@_step
def choose(request: HttpRequest) -> HttpResponse:
    form = request.POST
    if (platform := platform_named_in(ticket := form.get("ticket", ""))) is None:
        raise KenloomError(tr("This address is for choices that begin in an LMS."))
    allow_frame(request, platform)
    asked, target = deep_links.Request.from_ticket(platform, ticket), None
    with speaking(spoken_as(asked.locale) or current_language()):
        try:
            if "cancel" not in form:
                target = _chosen(form)
        except KenloomError as error:
            return _offer_links(request, platform, asked, error.message)
        allow_frame(request, platform, origin_of(asked.return_url), *platform.sites)
        token = asked.response(platform, target, _address(request, "lti-launch"))
        return render(request, "lti/chosen.html", {"return_url": asked.return_url, "token": token})


@_step
def register(request: HttpRequest) -> HttpResponse:
    asked = request.GET
    invited = registration.find_invite(asked.get("invitation", ""))
    configuration, token = (
        asked.get("openid_configuration", ""),
        asked.get("registration_token", ""),
    )
    platform = registration.register_invited(invited, configuration, token, own_origin(request))
    allow_frame(request, platform)
    return render(request, "lti/registered.html")


@_step
def ended(request: HttpRequest) -> HttpResponse:
    return render(request, "lti/ended.html", status=403)


@login_not_required
@require_safe
def keys(request: HttpRequest) -> HttpResponse:
    return JsonResponse(key_set())


@login_not_required
@require_safe
def canvas_configuration(request: HttpRequest) -> HttpResponse:
    placements = [
        {"placement": placement, "message_type": "LtiDeepLinkingRequest", "selection_height": 640}
        for placement in registration.CANVAS_PLACEMENTS
    ]
    canvas = {
        "platform": "canvas.instructure.com",
        "domain": urlsplit(own_origin(request)).netloc,
        "privacy_level": "name_only",
        "settings": {"text": "Kenloom", "placements": placements},
    }
    return JsonResponse(
        {
            "title": "Kenloom",
            "description": registration.DESCRIPTION,
            "oidc_initiation_url": _address(request, "lti-login"),
            "target_link_uri": _address(request, "lti-launch"),
            "public_jwk_url": _address(request, "lti-keys"),
            "scopes": registration.SCOPES,
            "extensions": [canvas],
        }
    )


def _proof(request: HttpRequest, begun: Login) -> str | None:
    """What this browser kept from the login, or None if it has yet to be asked."""
    kept = request.COOKIES.get(_note(begun))
    # Another site could post a proof that it got for itself, so only our own page's counts.
    # A visit, too, opens only from a page of our own.
    if request.headers.get("Origin") != origin_of(_address(request, "lti-launch")):
        return None if begun.framed else kept
    return kept or request.POST.get("proof")


def _enter(
    request: HttpRequest, platform: Platform, message: Launch, *, framed: bool
) -> HttpResponse:
    target = target_of(message)
    account = admit(platform, message, target)
    # Signing in afresh would spoil the forms that this person has open in other tabs.
    if request.user != account or (framed and not is_visit_from(request, platform)):
        if framed:
            open_visit(request, platform, account.learner_id)
        auth.login(request, account, backend=settings.AUTHENTICATION_BACKENDS[-1])
    request.session[LMS_LANGUAGE] = message.presentation.locale[:35]
    if message.teaches and (classroom := class_of(platform, message)):
        request.session["class"] = classroom.pk
    if target and (assignment := assignment_launched(platform, message, account)):
        if message.teaches:
            return redirect("class-assignment", assignment.course, assignment.pk)
        if assignment.kind == Kind.QUIZ:
            request.session[LAUNCHED] = [*{*request.session.get(LAUNCHED, ()), assignment.pk}]
        return redirect("assignment", assignment.course, assignment.pk)
    return redirect("home", target.course.id) if target else redirect("courses")


def _offer_links(
    request: HttpRequest, platform: Platform, asked: deep_links.Request, problem: str = ""
) -> HttpResponse:
    shelf = [
        (
            course,
            sorted(course.concepts.values(), key=lambda concept: concept.title.casefold()),
            request.POST if request.POST.get("course") == course.id else None,
        )
        for course in published_courses().values()
    ]
    context = {"asked": asked, "ticket": asked.ticket(platform), "shelf": shelf, "problem": problem}
    with speaking(spoken_as(asked.locale) or current_language()):
        return render(request, "lti/choose.html", context, status=400 if problem else 200)


def _chosen(form: QueryDict) -> Target:
    """A page or a project is chosen along with the kind, as in "read:fractions"."""
    kind, _, goal = form.get("kind", "").partition(":")
    graded = "no" if "graded" not in form else "finished" if "when_finished" in form else "always"
    named = {name: form.get(name, "") for name in ("course", "questions")}
    target = find_target(
        named | {"kind": kind, "goal": goal or form.get("goal", ""), "graded": graded}
    )
    target.work(time.time())  # Too few questions is better said now than to the first learner.
    return target


def _keeping(begun: Login) -> dict[str, object]:
    """Where a page's script finds the proof."""
    return {"login": begun, "note": _note(begun), "keeper": origin_of(begun.platform.auth_url)}


def _note(begun: Login) -> str:
    return f"lti-{begun.state}"


def _address(request: HttpRequest, view: str) -> str:
    return own_origin(request) + reverse(view)
