import pytest

from kenloom.bayes import load_network
from kenloom.bayes.other_formats import pyagrum
from kenloom.errors import KenloomError


def test_genie_and_gzip(cases):
    answer = load_network(cases / "networks" / "skill.xdsl").posteriors()["Answer"]
    assert answer == pytest.approx([0.52, 0.48])
    skill = load_network(cases / "networks" / "skill.bif.gz").posteriors()["Skill"]
    assert skill == pytest.approx([0.6, 0.4])


@pytest.mark.parametrize("ending", ["xdsl", "net", "dsl", "bifxml"])
def test_each_format_gives_the_posteriors_of_the_same_network_in_bif(shared_data, tmp_path, ending):
    gum, source = pyagrum(), shared_data / "networks" / "alarm.bif"
    gum.saveBN(gum.loadBN(str(source)), str(file := tmp_path / f"alarm.{ending}"))
    expected, found = (load_network(f).posteriors({"BP": "LOW"}) for f in (source, file))
    for node in expected:
        assert found[node] == pytest.approx(expected[node], abs=1e-5)


@pytest.mark.parametrize("ending", ["xdsl", "net", "dsl", "bifxml"])
@pytest.mark.parametrize("text", ["<smile><nodes><cpt id='a'>", "<smile/>", "node a {"])
def test_a_damaged_file_is_named(tmp_path, ending, text):
    (file := tmp_path / f"bad.{ending}").write_text(text)
    with pytest.raises(KenloomError, match=r"bad\."):
        load_network(file)
