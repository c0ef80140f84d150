import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenloom.course.markup import maths_html, to_html, to_text
from kenloom.course.pages import page_html
from kenloom.course.safe_html import Tags

X = "<math><mi>x</mi></math>"


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("Let $x$ be", f"<p>Let {X} be</p>"),
        ("$$\nx\n$$", '<math display="block"><mi>x</mi></math>'),
        ("$5 and $6, or $5-$6", "<p>$5 and $6, or $5-$6</p>"),
        (r"\$x\$ and `$x$`", "<p>$x$ and <code>$x$</code></p>"),
        (r"$\foo<b>$", r'<p><code class="maths-error">\foo&lt;b&gt;</code></p>'),
        ("![a](media/x.png)", '<p><img src="/c/a/media/x.png" alt="a"></p>'),
        ('<img src="../media/x.png">', '<img src="/c/a/media/x.png">'),
        ("[b](b.md#c)", '<p><a href="/c/a/pages/b#c" rel="noopener noreferrer">b</a></p>'),
        ("<script>alert(1)</script><p onclick='x()'>a</p>", "<p>a</p>"),
        ("```nolang\n<b>\n```", '<pre class="highlight"><code>&lt;b&gt;\n</code></pre>'),
    ],
)
def test_html(markdown, html):
    assert to_html(markdown, base="/c/a/").strip() == html


def test_inline_code_and_tables():
    assert to_html("1. $$x$$", inline=True) == f"1. {X}"
    assert to_html("$$x$$ or $$x$$").count("<mi>x</mi></math>") == 2
    assert '<span class="k">def</span>' in to_html("```python\ndef f(): ...\n```")
    assert '<td style="text-align:right">1</td>' in to_html("| a |\n|--:|\n| 1 |")


@pytest.mark.parametrize(
    "latex",
    [r"\left(\frac12\right)^2 \sqrt[3]{x}", r"\begin{array}{r|l}1&2\\\hline 3&4\end{array}"],
)
def test_sanitising_keeps_all_of_the_maths(latex):
    def outline(html):
        return [(tag, sorted(attributes)) for tag, attributes, _ in Tags(html).found]

    assert outline(to_html(f"${latex}$", inline=True)) == outline(maths_html(latex))


@pytest.mark.parametrize("latex", ["x^{" * 400 + "}" * 400, r"\sqrt" * 50_000], ids=len)
def test_maths_too_deep_to_convert_is_shown_as_written(latex):
    assert maths_html(latex).startswith('<code class="maths-error">')


def test_links_carry_each_learners_lights():
    page = '[A](a.md "old") [B](größe%201.md#x) [C](c.md) [out](https://example.org/a.md)'

    def lights(statuses):
        html = page_html(page, base="/c/x/", statuses=statuses, beginner=True)
        return [(a.get("class"), a.get("title")) for tag, a, _ in Tags(html).found if tag == "a"]

    assert lights({"a": "known", "größe 1": "not-ready"}) == [
        ("light light-known", "You know this already"),
        ("light light-not-ready", "Other topics come first"),
        (None, None),
        (None, None),
    ]
    assert lights({"c": "ready"})[::2] == [
        (None, "old"),
        ("light light-ready", "You are ready for this"),
    ]


@pytest.mark.parametrize(("beginner", "opened"), [(True, "explain"), (False, "detail")])
def test_stretchtext_opens_for_its_reader(beginner, opened):
    page = "::: explain Why $x$\nBecause.\n:::\n\n::: detail\nMore.\n:::"
    html = page_html(page, statuses={}, beginner=beginner)
    assert re.findall(r'<details class="(\w+)" open ', html) == [opened]
    assert re.findall("<summary>(.*)</summary>", html) == [f"Why {X}", "More detail"]


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        (r"$3 \times 4$, $\frac{3}{4}$, $x^2$", "3 × 4, 3/4, x²"),
        (r"$\frac{x+1}{2y} = -3 - (-4)$", "(x + 1)/(2y) = −3 − (−4)"),
        (r"$2\frac12 \div \frac34$ and $\frac12 x$", "2 1/2 ÷ (3/4) and (1/2)x"),
        (r"$\sqrt{x+1} + \sqrt[3]{8} + 2^{a+b} + x_1$", "√(x + 1) + ³√8 + 2^(a + b) + x₁"),
        (r"$50% \text{ of } 1{,}500$", "50% of 1,500"),
        (
            "**a** &amp; ![a cat](media/c.png)\x1b\n\n3. b\n4. c",
            "a & [Picture: a cat]\n\n3. b\n4. c",
        ),
        ("a<br>b", "a\nb"),
        ("| a | b |\n|-|-|\n| long | 2 |", "a      b\nlong   2"),
    ],
)
def test_text(markdown, text):
    assert to_text(markdown) == text


PIECES = [
    *("<script>", "<svg onload=x>", "<math>", "<mtext>", "<style>", "<table>", "<!--", "-->"),
    *('<a href="javascript:x">', "[a](javascript:x)", "[a](b.md)", '<img title="', '"', ">"),
    *(" onerror=x ", "$", "$$", r"\text{", "}", "\n\n", "::: explain ", '::: x"onclick="y\n'),
    *("<iframe>", "`", '<a href="pages/b" title="', "<details class=explain>"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_markup_yields_script(markdown):
    html = page_html(markdown, statuses={"b": "known"}, beginner=True)
    for tag, attributes, _ in Tags(html).found:
        assert tag not in ("script", "svg", "style", "iframe")
        assert not any(name.startswith("on") for name in attributes)
        assert not attributes.get("href", "").startswith("javascript:")
    assert isinstance(to_text(markdown), str)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("*f*(x)", "f(x)"), ("*n*th", "nth"), ("2*x* + 1", "2x + 1"), ("un*like*ly", "unlikely")],
)
def test_emphasis_inside_a_word_is_no_product(typed, shown):
    assert to_text(typed) == shown


@pytest.mark.parametrize(
    "typed",
    [
        *("<p>", "</ul>", "2*3*4", "2**3**4", "(1+2)*3*(4)"),
        *("Simplify 2*x*3.", "a*b + c*d", "x**2 + y**2", "2*pi*r", "(a+b)*(a-b)*c"),
    ],
)
def test_a_lone_tag_and_times_signs_show_as_typed(typed):
    assert to_text(typed) == typed
