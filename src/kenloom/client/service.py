"""A server and its courses."""

from collections.abc import Iterator, Mapping
from typing import Any, Self
from urllib.parse import quote

from kenloom.client.connection import Connection, segment
from kenloom.client.learner import RemoteLearner
from kenloom.client.recording import Response, answering
from kenloom.errors import KenloomError
from kenloom.results import Task
from kenloom.wire import outlines, shapes


class Client:
    """`key` is an API key or a learner's token. One client can be shared between threads.

    Reasons and messages come in `language`, or by default in that of `use_language`.
    """

    def __init__(
        self,
        url: str,
        key: str,
        *,
        retries: int = 6,
        timeout: float = 30.0,
        language: str | None = None,
    ) -> None:
        self._connection = Connection(url, key, retries, timeout, language)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.pool.clear()

    def courses(self) -> list[outlines.CourseSummary]:
        return self._connection.get("courses", list[outlines.CourseSummary])

    def course(self, course: str) -> "RemoteCourse":
        return RemoteCourse(self._connection, course)

    def learner(self, course: str, learner: str) -> RemoteLearner:
        """Nothing is sent yet: a learner's first event creates them."""
        return RemoteLearner(self._connection, course, learner)


class RemoteCourse:
    def __init__(self, connection: Connection, course: str) -> None:
        self._connection, self._path = connection, f"courses/{segment(course)}"

    def outline(self) -> outlines.Outline:
        return self._connection.get(self._path, outlines.Outline)

    def put(self, content: Mapping[str, Any]) -> outlines.Saved:
        """Make the course, or replace its content, from what `load_course` would take."""
        return self._connection.call("PUT", self._path, outlines.Saved, dict(content))

    def content(self) -> dict[str, Any]:
        return self._connection.get(f"{self._path}/content", dict[str, Any])

    def problems(self) -> list[outlines.Fault]:
        return self._connection.get(f"{self._path}/problems", list[outlines.Fault])

    def put_item(self, item: str, fields: Mapping[str, Any]) -> outlines.Saved:
        return self._change("PUT", "items", item, dict(fields))

    def retire_item(self, item: str, *, faulty: bool = False) -> outlines.Saved:
        """It is no longer asked. The answers to it still count, unless it was `faulty`."""
        return self._change("DELETE", "items", item, query="?faulty=true" if faulty else "")

    def put_concept(self, concept: str, fields: Mapping[str, Any] | None = None) -> outlines.Saved:
        return self._change("PUT", "concepts", concept, dict(fields or {}))

    def retire_concept(self, concept: str) -> outlines.Saved:
        return self._change("DELETE", "concepts", concept)

    def delete(self) -> None:
        self._connection.call("DELETE", self._path, type(None))

    def learners(self) -> Iterator[str]:
        return self._connection.pages(f"{self._path}/learners", shapes.LearnerPage)

    def question(
        self, item: str | Task, difficulty: float | None = None, seed: int | None = None
    ) -> shapes.Question:
        """An item or task as it is asked, with no key. A generated one is new unless seeded."""
        if isinstance(item, Task):
            difficulty = item.difficulty if difficulty is None else difficulty
            item = item.item
        path = f"{self._path}/question"
        return self._connection.get(
            path, shapes.Question, item=item, difficulty=difficulty, seed=seed
        )

    def grade(self, question: shapes.Question, response: Response) -> shapes.Result:
        """The result, with the hints and the solution. Nothing is recorded."""
        content = answering(question, response)
        return self._connection.call("POST", f"{self._path}/grade", shapes.Result, content)

    def run(
        self, source: str, *, input: str = "", files: Mapping[str, str] | None = None, seed: int = 0
    ) -> shapes.Output:
        """Run a Python program in the server's sandbox. Nothing is recorded."""
        content = {"source": source, "input": input, "files": dict(files or {}), "seed": seed}
        return self._connection.call("POST", f"{self._path}/run", shapes.Output, content)

    def preview(self, page: str, *, goal: str | None = None, **kind: str) -> str:
        """The page for a made-up learner, of a kind that is given as to `Learner.pretend`."""
        path = f"{self._path}/preview"
        return self._connection.get(path, shapes.RenderedPage, page=page, name=goal, **kind).html

    def _change(
        self, method: str, section: str, name: str, fields: object = None, query: str = ""
    ) -> outlines.Saved:
        if name in ("", ".", ".."):  # In an address, these would name the whole course.
            raise KenloomError(f"{name!r} cannot be an id here.")
        path = f"{self._path}/{section}/{quote(name, safe='')}{query}"
        return self._connection.call(method, path, outlines.Saved, fields)
