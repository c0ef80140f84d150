from django.urls import path

from kenloom.web.teacher import (
    courses,
    dashboard,
    exports,
    goals,
    learners,
    people,
    projects,
    refitting,
)

urlpatterns = [
    path("class", dashboard.overview, name="class"),
    path("class/list/<slug:kind>", dashboard.in_full),
    path("class/wrong-answers", dashboard.candidates),
    path("class/concept", dashboard.concept),
    path("class/all", people.all_classes),
    path("class/courses", courses.courses),
    path("class/people", people.people),
    path("class/people/<slug:action>", people.change),
    path("class/goal", goals.for_class),
    path("class/projects", projects.queue),
    path("class/projects/<int:number>", projects.judge),
    path("class/export", exports.offer),
    path("class/export/<slug:name>.csv", exports.sheet),
    path("class/export/all.xlsx", exports.workbook),
    path("class/model", refitting.model),
    path("class/<int:account_id>", learners.learner, name="learner"),
    path("class/<int:account_id>/assess", learners.assess),
    path("class/<int:account_id>/goal", goals.for_learner),
    path("class/<int:account_id>/slip", learners.slip),
    path("class/<int:account_id>/remove", learners.remove),
    path("class/<int:account_id>/export", learners.export),
    path("class/<int:account_id>/erase", learners.erase),
]
