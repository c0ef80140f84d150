import re
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from kenloom import KenloomError, Network, load_network
from kenloom.bayes import Decision, Node, noisy_or
from kenloom.bayes.other_formats import pyagrum
from tests.bayes.networks import BINARY, random_nodes, table_by_definition

HEAD = """network exam {}
variable Skill { type discrete [ 2 ] { lo, hi }; }
variable Rest { type discrete [ 2 ] { no, yes }; }
variable Exam { type discrete [ 2 ] { pass, fail }; }
probability ( Skill ) { table 0.6, 0.4; }
probability ( Rest ) { table 0.7, 0.3; }
"""
ROWS = ["(hi,no) 0.6, 0.4;", "(lo,yes) 0.5, 0.5;", "(hi,yes) 0.9, 0.1;", "(lo,no) 0.1, 0.9;"]


def exam(*rows):
    return HEAD + "\n".join(["probability ( Exam | Skill, Rest ) {", *rows, "}"])


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "net.bif").write_text(text, encoding=encoding)
        return load_network(tmp_path / "net.bif")

    return load


def test_every_form_and_order_of_rows_gives_the_same_table(load):
    forms = [["table .1 .5 .6 .9  .9 .5 .4 1e-1;"], ["default 0.1, 0.9;", *ROWS[:3]]]
    for rows in [*permutations(ROWS), *forms]:
        assert load(exam(*rows)).posteriors()["Exam"][0] == pytest.approx(0.408)


def test_digits_are_names_and_keep_the_files_order(load):
    network = load("variable N { type discrete[2] { 2, 1 }; } probability (N) { table .25, .75; }")
    assert_allclose(network.posteriors({"N": [0.8, 0.4]})["N"], [0.4, 0.6])
    assert network.posteriors({"N": "1"})["N"].tolist() == [0, 1]
    assert network.posteriors({"N": 1})["N"].tolist() == [0, 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_quotes_comments_properties_and_missing_commas(load, encoding):
    network = load(
        """// An older dialect\r
        network "Two words" { property "credal-set; 1.1" ; }
        probability ( "light-on" "Größe" ) { /* the child's
           states change slowest */ table 0.6 0.05 // on
           0.4 0.95 ; property note = see http://example.org; }
        variable "light-on" { type discrete[2] { "true" "false" }; property "at = (1, 2)" ; }
        variable Größe { property x; type discrete[2] { very low, >=7.5/table }; }
        probability ( Größe ) { default 0.495, 0.495; }""",
        encoding,
    )
    assert network.states == {"light-on": ("true", "false"), "Größe": ("very low", ">=7.5/table")}
    assert network.posteriors()["light-on"][0] == pytest.approx(0.325)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: The file declares no variable"),
        ("<?xml version?>", "line 1: Expected 'network' or .* found '<.xml'"),
        (exam(*ROWS)[:-1], "line 11: Expected .* the end of the file"),
        (exam(ROWS[0][:-1], ROWS[1]), "line 9: Expected ';' or numbers .* found '\\('"),
        (exam(*ROWS[:3]), r"line 7: 'Exam' has no probabilities for \(lo, no\)"),
        (exam(*ROWS, ROWS[0]), "line 12: .* already given"),
        (exam("(hi, Yes) 0.5, 0.5;"), "line 8: 'Rest' has no state 'Yes'. Did you mean 'yes'"),
        (exam("(hi) 0.5, 0.5;"), "line 8: .* one state for each of"),
        (exam("default 0.5, 0.2;"), "line 8: .* sums to 0.7"),
        (exam("default 1.5, -0.5;"), "line 8: .* not be negative"),
        (exam("default 0.5.1, 0.5;"), "line 8: .* bad number"),
        (exam("table 0.5, 0.5;"), "line 8: 'Exam' needs 8 numbers here, but has 2"),
        (HEAD, "line 4: 'Exam' has no probability block"),
        (HEAD + "probability (Exam | Skil) {}", "line 7: .* Did you mean 'Skill'"),
        (HEAD + "probability (Exam | Exam) {default 1, 0;}", "line 4: .* cycle: Exam -> Exam"),
        (HEAD + "probability (Rest) {table 1, 0;}", "line 7: 'Rest' has a second"),
        (HEAD + "variable Rest {type discrete [1] {a};}", "line 7: .* declared twice"),
        (HEAD + "variable A {type discrete [3] {a, b};}", "line 7: 'A' should have 3 different"),
        (HEAD + f"probability (Exam | {'Rest ' * 40}) {{}}", "line 7: .* over the limit"),
    ],
)
def test_errors_name_the_line(load, text, message):
    with pytest.raises(KenloomError, match=f"net.bif, {message}"):
        load(text)


TOKENS = re.findall(r"[\w.]+|\S", exam("default 0.1, 0.9;", *ROWS[:3]))
strays = st.sampled_from([*sorted(set(TOKENS)), "", '""', "/*", "1e999", "1e-320", "-0", "٣"])


@settings(max_examples=150)
@given(st.dictionaries(st.integers(0, len(TOKENS) - 1), strays, min_size=1, max_size=2))
def test_a_damaged_file_gives_a_network_or_an_error_with_its_line(tmp_path_factory, damage):
    path = tmp_path_factory.getbasetemp() / "damaged.bif"
    path.write_text(" ".join(damage.get(n, token) for n, token in enumerate(TOKENS)), "utf-8")
    try:
        sums = [shares.sum() for shares in load_network(path).posteriors().values()]
    except KenloomError as error:
        assert "damaged.bif, line 1: " in str(error)  # noqa: PT017
    else:
        assert sums == pytest.approx([1, 1, 1])


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(KenloomError, match=r"Cannot read .*none\.bif"):
        load_network(tmp_path / "none.bif")


awkward = st.sampled_from(["slow, careful", "fast, rough", "table", "property", "//", "1", " "])
names = awkward | st.text(st.characters(codec="utf-8", exclude_characters='"\r\n\0'), max_size=6)


@settings(max_examples=60)
@given(st.lists(names, min_size=2, max_size=2, unique=True))
def test_any_name_survives_saving(tmp_path_factory, pair):
    path = tmp_path_factory.getbasetemp() / "names.bif"
    child = Node(pair[1], pair, [[1, 0], [0.2, 0.8]], [pair[0]])
    Network([Node(pair[0], pair, [0.35, 0.65]), child]).save(path)
    loaded = load_network(path)
    assert loaded.states == dict.fromkeys(pair, tuple(pair))
    assert loaded.nodes[pair[0]].table.tolist() == [0.35, 0.65]
    assert loaded.nodes[pair[1]].table.tolist() == [[1, 0], [0.2, 0.8]]


def test_tables_survive_a_trip_through_pyagrum(tmp_path):
    network, gum = Network(random_nodes(2, 12, gates=0.3)), pyagrum()
    network.save(tmp_path / "ours.bif")
    gum.saveBN(gum.loadBN(str(tmp_path / "ours.bif")), str(tmp_path / "theirs.bif"))
    for name, node in load_network(tmp_path / "theirs.bif").nodes.items():
        ours = network.nodes[name]
        axes = [*map(node.parents.index, ours.parents), -1]
        assert_allclose(node.table.transpose(axes), table_by_definition(ours), atol=1e-5)


def test_saving_says_what_bif_cannot_hold(tmp_path):
    causes = [Node(f"c{n}", BINARY, [0.5, 0.5]) for n in range(40)]
    effect = Node("effect", BINARY, noisy_or([0.5] * 40), [cause.name for cause in causes])
    for nodes, message in [
        ([Node("A", ['6" nail'], [1])], "double quote"),
        ([Decision("Act", BINARY)], "decision or utility nodes, such as 'Act'"),
        ([*causes, effect], "'effect' alone has 2,199,023,255,552"),
    ]:
        with pytest.raises(KenloomError, match=message):
            Network(nodes).save(tmp_path / "net.bif")
    assert not list(tmp_path.iterdir())
