"""A course's lasting id: the name that its folder had when it was first served."""

from pathlib import Path

from kenloom.files import read_document, write_document

OWN_FOLDER = ".kenloom"
"""Within a course's folder, what Kenloom keeps about it."""
ID_FILE = f"{OWN_FOLDER}/id.json"
_KIND, _FORMAT = "course id", 1


def course_id(folder: Path) -> str:
    """A folder that was renamed or moved keeps its id. A copy under another name gets that name."""
    folder = folder.resolve()
    if (noted := _noted(folder)) is None:
        return folder.name
    name, place = noted
    is_copy = place.name != folder.name and place.resolve() != folder and _holds(place, name)
    return folder.name if is_copy else name


def is_settled(folder: Path) -> bool:
    """Whether it has been served from where it is now."""
    return (noted := _noted(folder)) is not None and noted[1] == folder.resolve()


def keep_id(folder: Path, name: str) -> None:
    """Note the id with the folder's present place, by which a later copy is told from a move."""
    if _noted(folder) != (name, folder.resolve()):
        own_folder(folder)
        content = {"id": name, "folder": str(folder.resolve())}
        write_document(folder / ID_FILE, _KIND, _FORMAT, content)


def own_folder(folder: Path) -> Path:
    """Made if it is new. It hides itself from git, which has versions of its own."""
    own = folder / OWN_FOLDER
    if not own.is_dir():
        own.mkdir(exist_ok=True)
        (own / ".gitignore").write_text("*\n")
    return own


def _holds(folder: Path, name: str) -> bool:
    return (noted := _noted(folder)) is not None and noted[0] == name


def _noted(folder: Path) -> tuple[str, Path] | None:
    try:
        if not (folder / ID_FILE).is_file():
            return None
    except OSError:  # Its earlier place may be in someone else's home.
        return None
    noted = read_document(folder / ID_FILE, _KIND, _FORMAT)
    return str(noted.get("id") or folder.name), Path(str(noted.get("folder")))
