from django.urls import include, path

from kenloom.web.editor import concepts, documents, graph, questions, suggestions, uploads

_in_a_course = [
    path("about", concepts.about_course),
    path("concept", concepts.concept),
    path("items", questions.listing),
    path("item", questions.question),
    path("kinds.css", questions.kinds_style),
    path("pages", documents.listing, {"kind": "page"}),
    path("page", documents.document, {"kind": "page"}),
    path("projects", documents.listing, {"kind": "project"}),
    path("project", documents.document, {"kind": "project"}),
    path("suggestions", suggestions.for_concepts),
    path("prerequisites", suggestions.for_prerequisites),
    path("upload", uploads.upload),
    path("picture", uploads.picture),
]
urlpatterns = [
    path("courses/new", uploads.new_course, name="new-course"),
    path("c/<str:course_id>/edit", graph.overview, name="edit"),
    path("c/<str:course_id>/edit/", include(_in_a_course)),
]
