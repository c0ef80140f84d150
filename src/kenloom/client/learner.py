"""What can be asked of a learner on a server. `kenloom.Learner` documents each question."""

from collections.abc import Iterable, Mapping

from kenloom import results
from kenloom.client.connection import When
from kenloom.client.recording import Concepts, RemoteLog, Response, answering, listed
from kenloom.events import Event, from_data
from kenloom.wire import shapes

Context = Mapping[str, str] | None


class RemoteLearner(RemoteLog):
    def beliefs(
        self,
        concepts: Concepts = None,
        *,
        status: Concepts = None,
        due: bool | None = None,
        offset: int | None = None,
        limit: int | None = None,
        at: When = None,
    ) -> dict[str, results.Belief]:
        asked = {"concept": listed(concepts), "status": listed(status), "due": due, "at": at}
        return self._get("beliefs", dict[str, results.Belief], **asked, offset=offset, limit=limit)

    def belief(self, concept: str, *, at: When = None) -> results.Belief:
        return self.beliefs(concept, at=at)[concept]

    def predict(self, item: str, difficulty: float | None = None, *, at: When = None) -> float:
        found = self._get("prediction", shapes.Prediction, item=item, difficulty=difficulty, at=at)
        return found.chance

    def next_task(
        self,
        goal: Concepts = None,
        *,
        concept: str | None = None,
        skip: Iterable[str] = (),
        presentable: bool = False,
        at: When = None,
    ) -> results.Task | None:
        asked = {"goal": listed(goal), "concept": concept, "skip": listed(skip)}
        return self._find("next", results.Task, **asked, presentable=presentable, at=at)

    def next_tasks(
        self,
        count: int,
        goal: Concepts = None,
        *,
        concept: str | None = None,
        skip: Iterable[str] = (),
        presentable: bool = False,
        at: When = None,
    ) -> list[results.Task]:
        asked = {"goal": listed(goal), "concept": concept, "skip": listed(skip), "count": count}
        return self._get("next", shapes.Tasks, **asked, presentable=presentable, at=at).items

    def due(self, *, at: When = None) -> list[str]:
        return self._get("due", list[str], at=at)

    def placement(
        self,
        questions: int = 30,
        *,
        number: int | None = None,
        resume: bool = False,
        presentable: bool = False,
    ) -> shapes.Placement:
        """A new test, or how the one with this `number` stands. Answer with `placement=number`."""
        asked = {"questions": questions, "number": number, "resume": resume}
        return self._get("placement", shapes.Placement, **asked, presentable=presentable)

    def goal(self) -> list[str]:
        return self._get("goal", list[str])

    def arm(self) -> str | None:
        return self._find("arm", str)

    def next_goal(self, *, at: When = None) -> results.Step | None:
        return self._find("next-goal", results.Step, at=at)

    def trail(self, goal: Concepts = None, *, at: When = None) -> list[results.Step]:
        return self._get("trail", list[results.Step], goal=listed(goal), at=at)

    def index(self, goal: Concepts = None, *, at: When = None) -> list[results.Step]:
        return self._get("index", list[results.Step], goal=listed(goal), at=at)

    def projects(
        self, goal: Concepts = None, *, match: float | None = None, at: When = None
    ) -> list[results.ProjectFit]:
        return self._get(
            "projects", list[results.ProjectFit], goal=listed(goal), match=match, at=at
        )

    def lights(self, *, at: When = None) -> dict[str, results.Status]:
        return self._get("lights", dict[str, results.Status], at=at)

    def render(self, page: str, *, base: str = "", context: Context = None, at: When = None) -> str:
        asked = {"page": page, "base": base, **(context or {})}
        return self._get("page", shapes.RenderedPage, **asked, at=at).html

    def page_reason(self, page: str, *, context: Context = None, at: When = None) -> str:
        return self._get("page", shapes.RenderedPage, page=page, **(context or {}), at=at).reason

    def network(self, name: str, *, at: When = None) -> dict[str, dict[str, float]]:
        return self._get("network", dict[str, dict[str, float]], network=name, at=at)

    def decide(self, network: str, decision: str, *, at: When = None) -> shapes.Decision:
        return self._get("decision", shapes.Decision, network=network, decision=decision, at=at)

    def profile(self, *, at: When = None) -> results.Profile:
        return self._get("profile", results.Profile, at=at)

    def suggested_pages(self, *, at: When = None) -> list[results.Step]:
        return self._get("suggested-pages", list[results.Step], at=at)

    def path(self, page: str | None = None, *, at: When = None) -> results.Path:
        return self._get("path", results.Path, page=page, at=at)

    def fragments(
        self,
        goal: Concepts = None,
        *,
        limit: int | None = None,
        context: Context = None,
        at: When = None,
    ) -> list[results.Fragment]:
        asked = {"goal": listed(goal), "limit": limit, **(context or {})}
        return self._get("fragments", list[results.Fragment], **asked, at=at)

    def holds(self, condition: str, *, context: Context = None, at: When = None) -> bool:
        return self._get("holds", bool, condition=condition, **(context or {}), at=at)

    def evidence(self, concept: str, limit: int = 20, *, at: When = None) -> list[Event]:
        found = self._get("evidence", list[object], concept=concept, limit=limit, at=at)
        return [from_data(data) for data in found]

    def history(self, concept: str, points: int = 60, *, at: When = None) -> list[results.Moment]:
        return self._get("history", list[results.Moment], concept=concept, points=points, at=at)

    def check(
        self, concept: str, *, presentable: bool = True, at: When = None
    ) -> results.Check | None:
        return self._find("check", results.Check, concept=concept, presentable=presentable, at=at)

    def misconceptions(self, *, at: When = None) -> list[results.Diagnosis]:
        return self._get("misconceptions", list[results.Diagnosis], at=at)

    def feedback(self, score: float, *, at: When = None) -> list[str]:
        """As HTML."""
        return self._get("feedback", list[str], score=score, at=at)

    def diagnose(self, question: shapes.Question, response: Response) -> list[results.Diagnosis]:
        return self._post("diagnosis", list[results.Diagnosis], answering(question, response))

    def example_for(self, task: shapes.Question, *, at: When = None) -> results.Example | None:
        return self._find("example", results.Example, item=task.item, at=at)

    def diagnostic_task(
        self, concept: str | None = None, *, presentable: bool = False, at: When = None
    ) -> results.Task | None:
        asked = {"concept": concept, "presentable": presentable}
        return self._find("diagnostic-task", results.Task, **asked, at=at)
