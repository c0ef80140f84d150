from django.urls import include, path

from kenloom.web.editor import (
    answers,
    concepts,
    courses,
    documents,
    graph,
    history,
    marks,
    questions,
    sharing,
    suggestions,
    uploads,
)

_in_a_course = [
    path("about", courses.about),
    path("concept", concepts.concept),
    path("items", questions.listing),
    path("item", questions.question),
    path("answers", answers.fill_in),
    path("kinds.css", questions.kinds_style),
    path("pages", documents.listing, {"kind": "page"}),
    path("page", documents.document, {"kind": "page"}),
    path("projects", documents.listing, {"kind": "project"}),
    path("project", documents.document, {"kind": "project"}),
    path("suggestions", suggestions.for_concepts),
    path("prerequisites", suggestions.for_prerequisites),
    path("upload", uploads.upload),
    path("report", uploads.report),
    path("history", history.versions),
    path("version", history.version),
    path("marks", marks.marks),
    path("picture", uploads.picture),
]
urlpatterns = [
    path("courses/new", courses.new_course, name="new-course"),
    path("c/<str:course_id>/sharing", sharing.sharing),
    path("c/<str:course_id>/edit", graph.overview, name="edit"),
    path("c/<str:course_id>/edit/", include(_in_a_course)),
]
