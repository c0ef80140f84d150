"""An import writes the same course, whatever language its report is read in."""

import pytest

from kenloom import KenloomError
from kenloom.importers import import_source
from kenloom.language import languages, use_language

ANKI = (
    "#separator:tab\n#guid column:1\n#deck column:2\n#tags column:5\nq1\tFood\tpan\tbread\tnouns\n"
)


def written(source, folder, language):
    with use_language(language):
        try:
            import_source(source, folder)
        except KenloomError as error:
            return type(error)
    shown = (file for file in folder.rglob("[!.]*.*") if ".kenloom" not in file.parts)
    return {file.relative_to(folder): file.read_bytes() for file in shown}


@pytest.mark.parametrize("language", languages()[1:])
def test_an_import_does_not_depend_on_the_language(shared_data, tmp_path, language):
    (anki := tmp_path / "cards.txt").write_text(ANKI)
    folders = shared_data / "banks", shared_data.parent / "cases" / "banks"
    for n, source in enumerate([anki, *(file for each in folders for file in each.iterdir())]):
        english = written(source, tmp_path / f"en{n}" / "course", "en")
        assert written(source, tmp_path / f"other{n}" / "course", language) == english, source
        assert n or b"bread" in b"".join(english.values())
