"""A version's changes in words. Each is a whole phrase, as other languages inflect its parts."""

from collections import Counter

from kenloom.authoring.changes import Change
from kenloom.authoring.versions import Version
from kenloom.language import sentences, tr, tr_plural


def summary(version: Version) -> str:
    if len(version.changes) == 1:
        changes = in_words(version.changes[0])
    else:
        counts = Counter((each.verb, each.noun) for each in version.changes)
        changes = sentences(*(_counted(*kind, n) for kind, n in counts.items()), between=", ")
    said = str(sentences(version.note, changes, between=": ") or tr("Changed which answers count"))
    return said[0].upper() + said[1:]


def in_words(change: Change) -> str:
    title = change.title
    match change.verb, change.noun:
        case "added", "concept":
            return tr("added the concept “{title}”", title=title)
        case "changed", "concept":
            return tr("changed the concept “{title}”", title=title)
        case "deleted", "concept":
            return tr("deleted the concept “{title}”", title=title)
        case "added", "item":
            return tr("added the question “{title}”", title=title)
        case "changed", "item":
            return tr("changed the question “{title}”", title=title)
        case "deleted", "item":
            return tr("deleted the question “{title}”", title=title)
        case "added", "page":
            return tr("added the page “{title}”", title=title)
        case "changed", "page":
            return tr("changed the page “{title}”", title=title)
        case "deleted", "page":
            return tr("deleted the page “{title}”", title=title)
        case "added", "project":
            return tr("added the project “{title}”", title=title)
        case "changed", "project":
            return tr("changed the project “{title}”", title=title)
        case "deleted", "project":
            return tr("deleted the project “{title}”", title=title)
    return tr("changed the course’s name or settings")


def _counted(verb: str, noun: str, count: int) -> str:
    match verb, noun:
        case "added", "concept":
            return tr_plural("added {count:,} concept", "added {count:,} concepts", count)
        case "changed", "concept":
            return tr_plural("changed {count:,} concept", "changed {count:,} concepts", count)
        case "deleted", "concept":
            return tr_plural("deleted {count:,} concept", "deleted {count:,} concepts", count)
        case "added", "item":
            return tr_plural("added {count:,} question", "added {count:,} questions", count)
        case "changed", "item":
            return tr_plural("changed {count:,} question", "changed {count:,} questions", count)
        case "deleted", "item":
            return tr_plural("deleted {count:,} question", "deleted {count:,} questions", count)
        case "added", "page":
            return tr_plural("added {count:,} page", "added {count:,} pages", count)
        case "changed", "page":
            return tr_plural("changed {count:,} page", "changed {count:,} pages", count)
        case "deleted", "page":
            return tr_plural("deleted {count:,} page", "deleted {count:,} pages", count)
        case "added", "project":
            return tr_plural("added {count:,} project", "added {count:,} projects", count)
        case "changed", "project":
            return tr_plural("changed {count:,} project", "changed {count:,} projects", count)
        case "deleted", "project":
            return tr_plural("deleted {count:,} project", "deleted {count:,} projects", count)
    return tr("changed the settings")
