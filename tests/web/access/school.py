"""A school with one of every role, whose people and course hold words that can be looked for."""

import time
from dataclasses import dataclass

from django.conf import settings
from django.test import Client

from kenloom.adapt import Task
from kenloom.classroom.marks import Adjustment
from kenloom.course import Course
from kenloom.events import Answer
from kenloom.web.api.access import issue_token
from kenloom.web.lti.members import admit
from kenloom.web.lti.messages import AGS, CLAIM, read_launch
from kenloom.web.lti.platforms import moodle_at, register
from kenloom.web.lti.services import SCORE
from kenloom.web.lti.targets import Target
from kenloom.web.store import accounts, attempts, classes, invitations, keys, quizzes, submissions
from kenloom.web.store.assignments import adjust, save_assignment
from kenloom.web.store.logs import append_events
from kenloom.web.store.models import Account, Assignment, Classroom
from tests.web.visitors import PASSWORD

LMS = "https://lms.example"
TAG = "<img src=planted>"
"""It is in all that people and authors wrote, and must never reach a page as markup."""
ANSWER_KEY, SOLUTION = "zanzibarite", "Workedthus"

FILES = {
    "sums/course.yaml": f"""
title: Sums {TAG}
concepts:
  adding: {{title: Adding {TAG}, description: Of {TAG}}}
  times: {{requires: [adding]}}
items:
  add:
    concepts: [adding]
    prompt: Name it. {TAG}
    text: {ANSWER_KEY}
    hints: [Think {TAG}]
    solution: {SOLUTION}
  game: {{concepts: [times]}}
  exam: {{concepts: [times], prompt: Count. {TAG}, text: five}}
projects:
  shop: {{title: Shop {TAG}, concepts: {{adding: 100}}}}
networks:
  mood:
    nodes:
      Mood: {{states: [glad, sad], table: [0.5, 0.5]}}
      Coach: {{actions: [wait, cheer]}}
      Benefit: {{parents: [Mood, Coach], utility: [[1, 0.4], [0, 0.7]]}}
goals:
  trade: {{title: Trade {TAG}, concepts: [times]}}
stereotypes:
  clerk: {{title: Clerk {TAG}}}
questionnaire:
  job:
    ask: Job {TAG}
    options: {{sell: {{text: Sell {TAG}, suggests: clerk}}, idle: {{text: No job}}}}
""",
    "sums/pages/adding.md": f"---\nteaches: [adding]\n---\n# Adding {TAG}\n\n{TAG}\n",
    "sums/media/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    "other/course.yaml": "title: Other\nconcepts: {counting: {}}\n",
}


def launch(user, name, role, context="maths", course=None):
    """The account that a verified launch leads to. With a course, its link is graded."""
    platform = register(moodle_at(LMS), "kenloom", ["1"], [LMS])
    claims = {
        "version": "1.3.0",
        "message_type": "LtiResourceLinkRequest",
        "deployment_id": "1",
        "roles": [role],
        "target_link_uri": "https://kenloom.example/lti/launch",
        "resource_link": {"id": context},
        "context": {"id": context, "title": f"{context} {TAG}"},
    }
    book = {AGS + "claim/endpoint": {"scope": [SCORE], "lineitem": f"{LMS}/{context}"}}
    message = {"sub": user, "name": name, **book, **{CLAIM + k: v for k, v in claims.items()}}
    return admit(platform, read_launch(message), course and Target(course))


@dataclass
class School:
    course: Course
    classroom: Classroom
    people: dict[str, Account]
    bearers: dict[str, str]
    private: dict[str, list[str]]
    """The words that belong to each person, or to their class."""
    ids: dict[str, object]
    """Real objects, which are the learner's wherever they are anyone's."""

    def client(self, role):
        headers = {"X-Experience-API-Version": "1.0.3"}
        if role in self.bearers:
            headers["Authorization"] = f"Bearer {self.bearers[role]}"
        client = Client(headers=headers, enforce_csrf_checks=True, raise_request_exception=False)
        if role in self.people:
            client.force_login(self.people[role], settings.AUTHENTICATION_BACKENDS[-1])
        return client


def open_school(course):
    teacher = accounts.create_first_teacher(f"Noether {TAG}", PASSWORD)
    invitation = invitations.find_invitation(invitations.invite_colleague(teacher, None))
    colleague = invitations.create_colleague(invitation, f"Gauss {TAG}", PASSWORD)
    (ours,), (theirs,) = map(classes.list_classes, (teacher, colleague))
    classes.rename_class(ours, f"Sevenbee {TAG}")
    learners = {
        "learner": accounts.join_class(ours, f"Adaline {TAG}", PASSWORD),
        "classmate": accounts.join_class(ours, f"Bodhran {TAG}", PASSWORD),
        "other learner": accounts.join_class(theirs, f"Cyprian {TAG}", PASSWORD),
        "LMS learner": launch("7", f"Delphine {TAG}", "Learner", course=course),
    }
    people = learners | {
        "teacher": teacher,
        "other teacher": colleague,
        "LMS instructor": launch("8", f"Euler {TAG}", "Instructor", course=course),
        "demo account": accounts.enter_demo(as_teacher=True),
    }
    private = {role: _work(course, account) for role, account in learners.items()}
    private["teacher"] = ["Noether", "Sevenbee", ours.code, ours.join_code]
    private["other teacher"] = ["Gauss", theirs.code, theirs.join_code]
    ada, task = learners["learner"], Task("add", "adding", 0.5, 0.5, "It is next.")
    ids = {
        "account_id": ada.pk,
        "assignment_id": _set_work(course, ours, ada).pk,
        "learner": ada.learner_id,
        "number": ada.submissions.get().pk,
        "seen": ada.submissions.get().handed_in.isoformat(),
        "attempt_id": attempts.begin_attempt(ada, course, task, "").pk,
        "trial_id": attempts.begin_attempt(ada, course, task, "", attempts.Trial(1, 0)).pk,
        "code": invitations.issue_slip(accounts.join_class(ours, "Newcomer", PASSWORD)).code,
    }
    return School(course, ours, people, _bearers(course, learners), private, ids)


def _set_work(course, classroom, learner):
    """One of each kind for the class, and a quiz that this learner alone has, and is sitting."""
    common = {"classroom": classroom, "course": course.id, "opens": time.time() - 999}
    common |= {"title": f"Homework {TAG}", "questions": 2}
    for kind in ("reach", "practise", "read", "project"):
        targets = ["shop" if kind == "project" else "adding"]
        work = save_assignment(Assignment(kind=kind, targets=targets, **common))
        adjust(work, learner, Adjustment(comment=f"Adaline {TAG}"))
    quiz = Assignment(kind="quiz", targets=["exam"], quiz={"points": [1]}, **common)
    quizzes.begin_sitting(course, save_assignment(quiz, [learner]), learner)
    return quiz


def _work(course, account):
    name = account.name.split()[0]
    wrote, built = f"wrote{name[::-1].lower()}", f"built{name[::-1].lower()}"
    miss = Answer(id="1", at=time.time() - 99, item="add", score=0, response=f"{wrote} {TAG}")
    append_events(course, account.learner_id, [miss])
    submissions.hand_in(account, course, "shop", f"{built} {TAG}")
    return [name, wrote, built, account.learner_id]


def _bearers(course, learners):
    full, revoked = keys.create_key(), keys.create_key()
    keys.revoke_key(revoked)
    key_id, later = keys.check_key(full).key_id, int(time.time()) + 3600
    return {
        "full key": full,
        "other course's key": keys.create_key(courses=["other"]),
        "author's key": keys.create_key(author=True),
        "revoked key": revoked,
        "own token": issue_token(key_id, course.id, learners["learner"].learner_id, later),
        "other token": issue_token(key_id, course.id, learners["classmate"].learner_id, later),
    }
