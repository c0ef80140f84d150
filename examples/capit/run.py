"""A typed sentence is checked, and expected utility picks the feedback and the next problem."""

from pathlib import Path

import kenloom

course = kenloom.load_course(Path(__file__).parent)
ada = kenloom.Learner(course)
task = course.task("invitations", seed=1)
typed = task.key.answer.replace(",", "").removesuffix(".")
ada.answer(task.id, task.grade(typed).score, response=typed, seed=1)
print(typed, ada.network("constraints").findings)
print("Feedback:", ada.diagnose(task, typed)[0].feedback)
print("Next:", ada.next_task().item)
