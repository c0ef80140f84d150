"""The time to save one edit in a course of 10,000 concepts, from the form's POST to its reply."""

from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from benchmarks.measuring import heading, row

CONCEPTS, A_FILE, PAGES, ROUNDS = 10_000, 250, 100, 5


def write_course(folder):
    """Each concept has two prerequisites and a question."""
    rng, lines = Random(0), ["title: Large", "concepts:"]
    for n in range(CONCEPTS):
        needed = sorted({f"c{rng.randrange(max(0, n - 50), n)}" for _ in range(2 * bool(n))})
        lines += [f"  c{n}:", f"    title: Concept {n}", f"    requires: [{', '.join(needed)}]"]
    for section in ("items", "pages"):
        (folder / section).mkdir(parents=True)
    (folder / "course.yaml").write_text("\n".join([*lines, ""]))
    for start in range(0, CONCEPTS, A_FILE):
        items = (
            f"q{n}:\n  concepts: [c{n}]\n  prompt: What is {n} + 1?\n  number: {n + 1}\n"
            for n in range(start, start + A_FILE)
        )
        (folder / "items" / f"from-{start}.yaml").write_text("".join(items))
    for n in range(PAGES):
        (folder / "pages" / f"c{n}.md").write_text(f"# Concept {n}\n\n{'Some words. ' * 200}\n")


def measure(teacher):
    from tests.web.editor.forms import form_on

    edits = {
        "a question": ("item", "q", "#editing", "save", lambda n: {"prompt": f"Find {n}."}),
        "a concept's name": (
            "concept",
            "c",
            "form.fields",
            "describe",
            lambda n: {"title": f"N{n}"},
        ),
        "a link": ("concept", "c", ".search", "link", lambda n: {"side": "needs", "other": "c0"}),
        "a page": ("page", "c", "#editing", "save", lambda n: {"body": f"Page {n}."}),
    }
    heading("edit", "median CPU s", "most CPU s", "median wall s")
    for name, (view, prefix, selector, action, changes) in edits.items():
        cpu, wall = [], []
        for n in range(95, 95 - ROUNDS, -1):
            address = f"/c/large/edit/{view}?id={prefix}{n}"
            form = form_on(teacher.get(address), f"main {selector}") | changes(n)
            started = process_time(), perf_counter()
            reply = teacher.client.post(address, form | {"action": action})
            cpu.append(process_time() - started[0])
            wall.append(perf_counter() - started[1])
            assert reply.status_code == 302, reply.text
        row(name, f"{median(cpu):.2f}", f"{max(cpu):.2f}", f"{median(wall):.2f}")


def main():
    import gc

    from kenloom.web.deployment import Deployment
    from kenloom.web.setup import open_deployment

    with TemporaryDirectory() as scratch:
        write_course(folder := Path(scratch, "large"))
        open_deployment(Deployment(courses=[str(folder)], data=f"{scratch}/data", database_url=""))
        from django.conf import settings

        from kenloom.web.catalogue import refresh
        from kenloom.web.store.accounts import create_first_teacher
        from tests.web.visitors import PASSWORD, Visitor

        settings.ALLOWED_HOSTS = ["testserver"]
        teacher = Visitor(create_first_teacher("Teacher", PASSWORD), refresh()["large"])
        gc.freeze()  # As a worker does, once it has loaded its courses.
        measure(teacher)


if __name__ == "__main__":
    main()
