"""Who may use each route. A route that is not declared here fails test_roles.py."""

from typing import NamedTuple

LEARNERS = {"learner", "classmate", "other learner", "LMS learner"}
EDITORS = {"teacher", "other teacher"}
TEACHERS = EDITORS | {"LMS instructor"}
MEMBERS = LEARNERS | TEACHERS
KEYS = {"full key", "author's key", "other course's key"}
FULL_KEYS = {"full key", "author's key"}
TOKENS = {"own token", "other token"}
ROLES = MEMBERS | KEYS | TOKENS | {"stranger", "demo account", "revoked key"}

LET_IN, SIGN_IN = "let in", "sent to sign in"


def _policy(others, *groups):
    """What each role gets. A later group overrules an earlier one."""
    return dict.fromkeys(ROLES, others) | {role: got for roles, got in groups for role in roles}


ANYONE = _policy(LET_IN)
NOBODY = _policy(404)
ANY_MEMBER = _policy(SIGN_IN, (MEMBERS, LET_IN))
THE_LEARNER = _policy(SIGN_IN, (MEMBERS, 404), ({"learner"}, LET_IN))
ANY_TEACHER = _policy(SIGN_IN, (LEARNERS, 403), (TEACHERS, LET_IN))
THE_TEACHER = _policy(SIGN_IN, (LEARNERS, 403), (TEACHERS, 404), ({"teacher"}, LET_IN))
ANY_EDITOR = _policy(SIGN_IN, (MEMBERS, 403), (EDITORS, LET_IN))
ANY_CALLER = _policy(401, (KEYS | TOKENS, LET_IN))
IN_THE_COURSE = _policy(401, (KEYS, 403), (TOKENS | FULL_KEYS, LET_IN))
KEY_OR_OWN_TOKEN = _policy(401, (KEYS | TOKENS, 403), (FULL_KEYS | {"own token"}, LET_IN))
KEY_ONLY = _policy(401, (KEYS | TOKENS, 403), (FULL_KEYS, LET_IN))
AUTHOR_ONLY = _policy(401, (KEYS | TOKENS, 403), ({"author's key"}, LET_IN))
ANY_KEY = _policy(401, (TOKENS, 403), (KEYS, LET_IN))

PAGE, READ, WRITE = ("GET", "POST"), ("GET",), ("POST",)


class Rule(NamedTuple):
    policy: dict[str, int | str]
    methods: tuple[str, ...] = PAGE
    query: str = ""
    body: object = None
    """JSON for a program's route. A page gets one form that has every field."""
    status: tuple[int, ...] = (200, 302)
    """What those who are let in get."""


def _under(prefix, rule, paths):
    return {prefix + path: rule for path in paths.split()}


C, CLASS, EDIT = "c/{course_id}/", "c/{course_id}/class", "c/{course_id}/edit"
COURSE = "api/v1/courses/{course}"
LEARNER = COURSE + "/learners/{learner}"
_ADDING, _OF = "id=adding", "of={of}&id=adding"
_SET = "assignments/{assignment_id}"
_GUESS = {"item": "add", "response": "a guess"}
_STATEMENT = {
    "id": "0c6ad1d6-6a0b-4a53-9d4b-0d6c1a5f3e11",
    "actor": {"mbox": "mailto:someone@example.org"},
    "verb": {"id": "http://adlnet.gov/expapi/verbs/answered"},
    "object": {"id": "urn:kenloom:course:sums:item:game"},
    "result": {"success": True},
}

_ACCOUNTS = {
    **_under("", Rule(ANYONE), "sign-in join welcome/{code}"),
    **_under("", Rule(ANYONE, WRITE), "sign-out language"),
    "password": Rule(ANY_MEMBER),
    "setup/{token}": Rule(NOBODY),
    "demo": Rule(NOBODY, WRITE),
}
_HYPERBOOK = {
    "": Rule(ANY_MEMBER),
    C: Rule(ANY_MEMBER),
    **_under(C, Rule(ANY_MEMBER), "welcome me placement placement/next practice projects map"),
    **_under(C, Rule(ANY_MEMBER), "pages/ pages/{page_id} media/{name} goal goal/choose"),
    **_under(C, Rule(ANY_MEMBER, PAGE, _ADDING), "concept check"),
    **_under(C, Rule(ANY_MEMBER, WRITE, _ADDING), "interest dispute goal/change goal/pick"),
    C + "run": Rule(ANY_MEMBER, WRITE),
    C + "assignments": Rule(ANY_MEMBER),
    **_under(C + _SET, Rule(THE_LEARNER), "/next /{place} /{place}/preview"),
    C + _SET: Rule(THE_LEARNER),
    **_under(C + _SET, Rule(THE_LEARNER, WRITE), "/begin /hand-in"),
    C + "project": Rule(ANY_MEMBER, PAGE, "id=shop"),
    **_under(C, Rule(ANY_MEMBER), "round"),
    **_under(C, Rule(THE_LEARNER), "practice/{attempt_id} test/{attempt_id}"),
    **_under(C, Rule(THE_LEARNER, PAGE, "text=x"), "practice/{attempt_id}/preview"),
    **_under(C, Rule(THE_LEARNER, PAGE, "text=x"), "test/{attempt_id}/preview"),
}
_TEACHING = {
    CLASS: Rule(THE_TEACHER, PAGE, _OF),
    CLASS + "/all": Rule(ANY_TEACHER),
    **_under(
        CLASS + "/",
        Rule(THE_TEACHER, PAGE, _OF),
        "list/{kind} wrong-answers concept courses people projects projects/{number} model "
        "experiment export export/{name}.csv export/all.xlsx",
    ),
    CLASS + "/roster": Rule(THE_TEACHER, WRITE, _OF, status=(400,)),
    **_under(
        CLASS + "/",
        Rule(THE_TEACHER, PAGE, _OF, status=(200, 302, 400)),
        "assignments assignments/new gradebook reports export/gradebook.csv export/gradebook.xlsx",
    ),
    CLASS + "/follow-up": Rule(THE_TEACHER, WRITE, _OF),
    f"{CLASS}/{_SET}": Rule(THE_TEACHER),
    **_under(f"{CLASS}/{_SET}/", Rule(THE_TEACHER), "edit print learners/{account_id}"),
    f"{CLASS}/{_SET}/{{action}}": Rule(THE_TEACHER, WRITE),
    CLASS + "/people/{action}": Rule(THE_TEACHER, WRITE, _OF),
    # These name no class, so that it is the learner who is refused.
    **_under(CLASS + "/{account_id}", Rule(THE_TEACHER, PAGE, _ADDING), "/goal /export"),
    CLASS + "/{account_id}": Rule(THE_TEACHER),
    **_under(CLASS + "/{account_id}/", Rule(THE_TEACHER, WRITE, _ADDING), "assess slip"),
    **_under(CLASS + "/{account_id}/", Rule(THE_TEACHER, WRITE), "remove erase rename move"),
}
_FORM = (200, 302, 400, 409)
_EDITING = {
    **_under("", Rule(ANY_EDITOR, status=_FORM), f"courses/new {EDIT} {C}sharing"),
    **_under(
        EDIT + "/",
        Rule(ANY_EDITOR, status=_FORM),
        "about items pages projects project suggestions prerequisites upload "
        "report history version marks kinds.css answers",
    ),
    **_under(EDIT + "/", Rule(ANY_EDITOR, PAGE, _ADDING, status=_FORM), "concept page"),
    EDIT + "/item": Rule(ANY_EDITOR, PAGE, "id=add", status=_FORM),
    EDIT + "/picture": Rule(ANY_EDITOR, WRITE),
}
_API = {
    **_under("api/v1/", Rule(ANYONE), "docs docs/ docs/{name} openapi.json"),
    "api/v1/files/{course}/{signature}/media/{name}": Rule(NOBODY),
    "api/v1/": Rule(NOBODY),
    "api/v1/courses": Rule(ANY_CALLER, READ),
    COURSE: [
        Rule(IN_THE_COURSE, READ),
        Rule(AUTHOR_ONLY, ("PUT",), body={"concepts": 1, "nothing": 1}, status=(422,)),
        Rule(AUTHOR_ONLY, ("DELETE",), status=(409,)),
    ],
    COURSE + "/content": Rule(AUTHOR_ONLY, READ),
    COURSE + "/problems": Rule(KEY_ONLY, READ),
    **_under(
        COURSE,
        Rule(AUTHOR_ONLY, ("PUT", "DELETE"), body={"nothing": 1}, status=(404, 422)),
        "/items/{item} /concepts/{concept}",
    ),
    COURSE + "/question": Rule(IN_THE_COURSE, READ, "item=add"),
    COURSE + "/grade": Rule(KEY_ONLY, WRITE, body=_GUESS),
    COURSE + "/run": Rule(IN_THE_COURSE, WRITE, body={"source": "print(1)"}),
    COURSE + "/learners": Rule(KEY_ONLY, READ),
    COURSE + "/preview": Rule(KEY_ONLY, READ, "page=adding"),
    LEARNER: Rule(KEY_ONLY, ("DELETE",)),
    LEARNER + "/export": Rule(KEY_ONLY, READ),
    LEARNER + "/holds": Rule(KEY_ONLY, READ, "condition=known('adding')"),
    LEARNER + "/feedback": Rule(KEY_OR_OWN_TOKEN, READ, "score=0"),
    LEARNER + "/tokens": Rule(KEY_ONLY, WRITE, body={}),
    **_under(
        LEARNER,
        Rule(KEY_ONLY, WRITE, body={"code": "none"}, status=(422,)),
        "/join-class /leave-class",
    ),
    LEARNER + "/void": Rule(KEY_ONLY, WRITE, body={"id": "1"}),
    LEARNER + "/diagnosis": Rule(KEY_ONLY, WRITE, body=_GUESS),
    LEARNER + "/responses": Rule(KEY_OR_OWN_TOKEN, WRITE, body=_GUESS),
    LEARNER + "/events": Rule(KEY_OR_OWN_TOKEN, body={"item": "game", "score": 1}),
    **_under(
        LEARNER + "/",
        Rule(KEY_OR_OWN_TOKEN, READ),
        "beliefs next due placement goal arm next-goal trail index projects lights profile "
        "suggested-pages path fragments misconceptions diagnostic-task",
    ),
    **_under(LEARNER + "/", Rule(KEY_OR_OWN_TOKEN, READ, "item=add"), "prediction example"),
    **_under(
        LEARNER + "/", Rule(KEY_OR_OWN_TOKEN, READ, "concept=adding"), "evidence history check"
    ),
    LEARNER + "/page": Rule(KEY_OR_OWN_TOKEN, READ, "page=adding"),
    LEARNER + "/network": Rule(KEY_OR_OWN_TOKEN, READ, "network=mood"),
    LEARNER + "/decision": Rule(KEY_OR_OWN_TOKEN, READ, "network=mood&decision=Coach"),
}
_STANDARDS = {
    "xapi/statements": [
        Rule(ANY_KEY, READ),
        Rule(ANY_CALLER, WRITE, body=_STATEMENT),
        Rule(ANY_CALLER, ("PUT",), f"statementId={_STATEMENT['id']}", _STATEMENT, (204,)),
    ],
    "xapi/about": Rule(ANYONE),
    "xapi/": Rule(NOBODY),
    # Only what a platform has signed gets further, whoever is signed in.
    **_under("lti/", Rule(_policy(400)), "login launch choose register"),
    "lti/ended": Rule(_policy(403)),
    **_under("lti/", Rule(ANYONE, READ), "keys canvas.json"),
}
RULES = {
    route: rules if isinstance(rules, list) else [rules]
    for route, rules in (_ACCOUNTS | _HYPERBOOK | _TEACHING | _EDITING | _API | _STANDARDS).items()
}
