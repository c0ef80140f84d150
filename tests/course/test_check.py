import pytest

from kenloom.grading.text import TextKey


def test_every_problem_in_one_run(problems):
    course = """
    titel: Sums
    concepts:
      addition:
      doubling: {requires: [adition]}
      addition:
      lonely:
    items:
      q: {concepts: addition, prompt: Two, numbr: 2}
      r: {concepts: doubling, generator: arithmetic.additon}
    """
    files = {
        "items/more.yaml": "s: {concepts: doubling, difficulty: 3}\nq: {concepts: addition}",
        "pages/intro.md": "---\nteaches: addition\nrelated:\n  - intro\n  - intor\n---",
    }
    assert problems(course, files) == [
        "course.yaml:1: error: Unknown field 'titel' in the course. Did you mean 'title'?",
        "course.yaml:4: error: There is no concept 'adition'. Did you mean 'addition'?",
        "course.yaml:5: error: 'addition' is given twice, first on line 3.",
        "course.yaml:6: warning: Nothing teaches or tests 'lonely'. Give it a page or an item.",
        "course.yaml:8: error: Unknown field 'numbr' in item 'q'. Did you mean 'number'?",
        "course.yaml:9: error: There is no generator 'arithmetic.additon'. "
        "Did you mean 'arithmetic.addition'?",
        "items/more.yaml:1: error: Expected a number from 0 to 1 for `difficulty`, but found '3'.",
        "items/more.yaml:2: error: The item 'q' is already defined at course.yaml:8.",
        "pages/intro.md:5: error: There is no page 'intor'. Did you mean 'intro'?",
    ]


def test_each_cycle_is_named(problems):
    course = """
    concepts:
      a: {requires: b}
      b: {requires: a}
      c: {part_of: d}
      d: {part_of: c}
      whole: {requires: part}
      part: {part_of: whole}
      top:
      low: {part_of: top, requires: top}
    """
    assert [line for line in problems(course) if "error" in line] == [
        f"course.yaml:{line}: error: There is a cycle, {cycle}."
        for line, cycle in [
            (2, "a -> b -> a: a requires b; b requires a"),
            (4, "c -> d -> c: c is part of d; d is part of c"),
            (6, "part -> part: whole requires part; part is part of whole"),
            (9, "top -> low -> top: low requires top; low is part of top"),
        ]
    ]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("prompt: Q, number: 9+*", "error: In item 'q': The key '9+*' cannot be read"),
        ("prompt: Q, choices: [cat, dog], answer: dogs", "Did you mean 'dog'?"),
        ("prompt: Q, number: 1, hints: {text: H, number: 1/0}", "error: In a hint: "),
        ("number: 1", "error: There is a key but no `prompt`"),
        ("prompt: Q", "warning: There is a prompt but no key"),
        ("prompt: Q, generator: arithmetic.powers", "error: Remove `prompt`"),
        ("prompt: 'Expand $2(x+1)$', expression: 2x+2", "warning: Any rewriting of"),
        ("prompt: Well, why, number: 1", "put text that has a comma in 'quotes'"),
        ("prompt: [a], number: 1", "error: Expected text for `prompt`"),
        ("hints: [Think of it: a sum]", "error: Put the hint that starts 'Think of it' in"),
        ("difficulty: nan", "error: Expected a number from 0 to 1"),
        (r'prompt: "$3 \times 4$", number: 12', "warning: Double quotes eat the backslash"),
        (r"prompt: Q, choices: ['$\foo$', b], answer: b", r"warning: The maths $\foo$ will not"),
    ],
)
def test_a_fault_in_an_item_is_reported_once(problems, fields, expected):
    (problem,) = problems(f"concepts: [a]\nitems:\n  q: {{concepts: a, {fields}}}")
    assert problem.startswith("course.yaml:3: ")
    assert expected in problem


@pytest.mark.parametrize(
    ("section", "expected"),
    [
        ("items: {q: }", "error: Item 'q' needs `concepts`"),
        ("items: [q]", "error: Expected `name: value` pairs for the items"),
        ("items: {q: {concepts: 'a, a'}}", "error: Write a list in brackets"),
        ("projects: {p: {concepts: {a: 0}}}", "error: Give project 'p' some `concepts`"),
        ("projects: {p: {concepts: {a: -1}}}", "error: Expected a number"),
        ("language: English", "error: Expected a language code"),
        ("adaptation: {target_success: 1}", "above 0 and below 1"),
        ("adaptation: {scorers: {ned: 1}}", "warning: 'ned' is not a built-in scorer. Did you"),
    ],
)
def test_a_fault_in_a_section_is_reported_once(problems, section, expected):
    (problem,) = problems(f"concepts: [a]\n{section}", {"pages/a.md": ""})
    assert problem.startswith("course.yaml:2: ")
    assert expected in problem


def test_a_key_that_its_grader_rejects(problems, monkeypatch):
    monkeypatch.setattr(TextKey, "answer", "dog")
    course = "concepts: [a]\nitems:\n  q: {concepts: a, hints: {prompt: Pet, text: cat}}"
    (problem,) = problems(course)
    assert problem.startswith("course.yaml:3: error: The grader rejects this key")


def test_an_empty_course(problems):
    assert problems("") == [
        "course.yaml:1: warning: The course has no `concepts`, so there is nothing to learn."
    ]


def test_a_whole_is_covered_by_its_parts(problems):
    assert problems("concepts: {whole: , a: {part_of: whole}}", {"pages/a.md": "A"}) == []


def test_faults_in_a_page_have_their_own_lines(problems):
    page = r"""
    ---
    title: A
    ---
    Fine: ![x](../media/fig%201.png), [me](a.md#top), $5 and $6, `<script>`, <b>bold</b>.
    Then ![x](media/Fig2.png)
    and [there](aa.md).

    $$\frac{1}$$

    <div>
    <img src="media/fig2.png" onerror="x()">
    </div>

    ::: aside
    [a picture](fig2.png) and $ x^2 $
    :::
    """
    files = {"pages/a.md": page, "media/fig 1.png": "", "media/fig2.png": "", "pages/b.txt": ""}
    expected = [
        "a.md:5: warning: There is no file 'media/Fig2.png'. Did you mean 'media/fig2.png'?",
        "a.md:6: warning: There is no page 'aa' to link to. Did you mean 'a'?",
        r"a.md:8: warning: The maths $\frac{1}$ will not render.",
        "a.md:11: warning: The attribute `onerror` of <img> is stripped.",
        "a.md:14: warning: `::: aside` is not supported",
        "a.md:15: warning: $ x^2 $ stays text.",
        "a.md:15: warning: 'fig2.png' leads nowhere.",
        "b.txt:1: warning: This is not read",
    ]
    for problem, start in zip(problems("concepts: [a]", files), expected, strict=True):
        assert problem.startswith(f"pages/{start}")
