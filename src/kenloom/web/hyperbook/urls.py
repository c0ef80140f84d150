from django.urls import path

from kenloom.web.common.once import repeats_safely
from kenloom.web.hyperbook import (
    about,
    concepts,
    goals,
    home,
    maps,
    practice,
    project_list,
    projects,
    reading,
    running,
    trials,
)

urlpatterns = [
    path("", home.home, name="home"),
    path("welcome", about.questionnaire),
    path("me", about.me),
    path("interest", about.interest),
    path("placement", trials.placement),
    path("placement/next", trials.next_placement_question),
    path("check", trials.next_check_question),
    path("test/<slug:attempt_id>", repeats_safely(trials.question)),
    path("test/<slug:attempt_id>/preview", practice.preview),
    path("pages/", reading.contents),
    path("pages/<path:page_id>", reading.page),
    path("media/<path:name>", reading.media),
    path("run", running.run),
    path("concept", concepts.concept),
    path("dispute", concepts.dispute),
    path("practice", practice.practice),
    path("practice/<slug:attempt_id>", repeats_safely(practice.attempt), name="attempt"),
    path("practice/<slug:attempt_id>/preview", practice.preview),
    path("goal", goals.goal),
    path("goal/choose", goals.choose),
    path("goal/change", goals.change),
    path("goal/pick", goals.pick),
    path("projects", project_list.ranked_projects),
    path("project", projects.project),
    path("map", maps.course_map),
]
