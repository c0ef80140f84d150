"""The projects, ranked for the goal that the learner chose or that Kenloom assumes."""

from django.http import HttpResponse

from kenloom.web.common.learner_request import LearnerRequest, learner_view
from kenloom.web.common.paging import paged


@learner_view
def ranked_projects(learning: LearnerRequest) -> HttpResponse:
    aim = learning.profile.goal
    listing = paged(learning.request, learning.learner.projects(None if aim else ()), 20)
    ranked = [(learning.course.projects[fit.project], fit) for fit in listing]
    return learning.render(
        "hyperbook/projects.html",
        aim=aim,
        listing=listing,
        ranked=[(project, fit, learning.concepts(project.concepts)) for project, fit in ranked],
    )
