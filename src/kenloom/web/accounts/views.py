from contextlib import nullcontext
from itertools import chain
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import authenticate, login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView, PasswordChangeView
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_POST

from kenloom.errors import KenloomError
from kenloom.language import tr
from kenloom.web.accounts.browsers import remember_browser
from kenloom.web.accounts.forms import (
    ClassCodeForm,
    JoinForm,
    NewAccountForm,
    ResetPasswordForm,
    SignInForm,
)
from kenloom.web.accounts.plain_http import is_exposed, refuse_teacher
from kenloom.web.common.editors import may_edit
from kenloom.web.common.learner_request import courses_for
from kenloom.web.store import accounts, classes, course_access, invitations
from kenloom.web.store.models import Account, Classroom, Invitation


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"
    extra_context = {"demo": lambda: settings.KENLOOM_DEMO}  # noqa: RUF012

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The first password on a slip leads to choosing one's own."""
        code = classes.code_letters(request.POST.get("password", ""))
        if (invitation := invitations.find_invitation(code)) and invitation.account:
            return redirect("invited", code)
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        remember_browser(self.request, response, form.get_user().username)
        return response


class ChangePassword(PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = "/"

    def form_valid(self, form: Any) -> HttpResponse:
        accounts.cancel_slip(form.user)  # Whoever held it could choose yet another password.
        messages.success(self.request, tr("Your password has been changed."))
        return super().form_valid(form)


@login_not_required
def join(request: HttpRequest) -> HttpResponse:
    """A learner who is signed in needs only the code, unless they are someone else."""
    user = request.user
    member = user if isinstance(user, Account) and not user.is_teacher else None
    if "new" in request.GET or "name" in request.POST:
        member = None
    kind = ClassCodeForm if member else JoinForm
    form = kind(request.POST or None, initial={"code": request.GET.get("code")})
    if form.is_valid():
        classroom = form.cleaned_data["code"]
        try:
            learner = member or _new_or_returning(request, **form.cleaned_data)
            if learner.is_demo != classroom.is_demo:  # Anyone can be the demo's teacher.
                raise KenloomError(tr("The demo's accounts and real ones cannot share a class."))
        except KenloomError as error:
            form.add_error(None if member else "name", str(error))
        else:
            if not learner.is_teacher:
                classes.enrol(classroom, learner)
            return _admit(request, learner)
    return render(request, "accounts/join.html", {"form": form, "member": member})


@login_not_required
def invited(request: HttpRequest, code: str) -> HttpResponse:
    """Opening the link spends nothing, since mail programs open links to preview them."""
    if (invitation := invitations.find_invitation(code)) is None:
        return render(request, "accounts/spent_invitation.html", status=404)
    owner = invitation.account
    if not owner and is_exposed(request):
        return refuse_teacher(request)
    colleague = None if owner else _colleague_in(request, invitation)
    kind = ResetPasswordForm if owner else Form if colleague else NewAccountForm
    form = kind(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            if owner:
                invitations.claim_account(invitation, owner, **form.cleaned_data)
            elif colleague:
                invitations.accept_invitation(invitation, colleague)
            account = owner or colleague
            account = account or invitations.create_colleague(invitation, **form.cleaned_data)
            return _admit(request, account)
        except KenloomError as error:
            form.add_error(None, str(error))
    context = {"form": form, "invitation": invitation, "colleague": colleague}
    return render(request, "accounts/invited.html", context)


@login_not_required
def set_up(request: HttpRequest, token: str) -> HttpResponse:
    if accounts.teacher_exists() or not constant_time_compare(token, settings.KENLOOM_SETUP_TOKEN):
        return render(request, "accounts/spent_link.html", status=404)
    if is_exposed(request):
        return refuse_teacher(request)
    form = NewAccountForm(request.POST or None)
    if form.is_valid():
        try:
            return _admit(request, accounts.create_first_teacher(**form.cleaned_data))
        except KenloomError as error:
            form.add_error("name", str(error))
    return render(request, "accounts/setup.html", {"form": form})


@login_not_required
@require_POST
def enter_demo(request: HttpRequest) -> HttpResponse:
    if not settings.KENLOOM_DEMO:
        raise Http404
    as_teacher = "teacher" in request.POST
    with accounts.demo_seeding() if as_teacher else nullcontext():  # Wait for the whole class.
        account = accounts.enter_demo(as_teacher=as_teacher)
    return _admit(request, account)


def _colleague_in(request: HttpRequest, invitation: Invitation) -> Account | None:
    """Who can accept as they are. An LMS's instructor needs an account with a password."""
    user = request.user
    if isinstance(user, Account) and may_edit(user) and user.is_demo == invitation.is_demo:
        return user
    return None


def _new_or_returning(request: HttpRequest, code: Classroom, name: str, password: str) -> Account:
    try:
        return accounts.join_class(code, name, password)
    except KenloomError:
        # A double click, or someone who is in another class already.
        if account := authenticate(request, username=name, password=password):
            return account
        raise


def _admit(request: HttpRequest, account: Account) -> HttpResponse:
    login(request, account, backend=settings.AUTHENTICATION_BACKENDS[-1])
    course = _first_course(account) if account.is_teacher else None
    response = redirect("class", course) if course else redirect("courses")
    remember_browser(request, response, account.username)
    return response


def _first_course(teacher: Account) -> str | None:
    courses = courses_for(teacher)
    taken = (course_access.courses_of(each, courses) for each in classes.list_classes(teacher))
    return next(chain(*taken, courses), None)
