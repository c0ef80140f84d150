import json

from kenloom import Learner, load_course


def program(concept, model):
    return {"concepts": concept, "prompt": "p", "code": {"model": model, "tests": [{"prints": ""}]}}


def test_only_a_stuck_learner_is_shown_the_most_alike_program(tmp_path):
    total = "t = 0\nfor x in xs:\n    t += x\nprint(t)"
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages/loops.md").write_text(
        "```python\nimport math\n```\n```python\nfor a in b:\n    print(a)\n```"
    )
    items = {f"total{n}": program("loops", total) for n in range(12)}
    items |= {name: program("other", "pass") for name in ("alike", "unlike")}
    (tmp_path / "course.yaml").write_text(
        json.dumps({"concepts": ["loops", "other"], "items": items})
    )
    course = load_course(tmp_path)
    ada, task = Learner(course), course.items["total11"]
    assert ada.example_for(task) is None
    for n in range(11):
        ada.answer(f"total{n}", 0.0, response=total)
    assert ada.belief("loops").stuck
    assert ada.example_for(task).source == "for a in b:\n    print(a)\n"
    ada.answer("alike", 1.0, response="n = 0\nfor word in words:\n    n += len(word)\nprint(n)")
    ada.answer("unlike", 1.0, response="def f(): return 'a'.upper()")
    assert ada.example_for(task).item == "alike"
