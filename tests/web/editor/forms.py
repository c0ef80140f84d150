"""What a browser would send for a form that is on a page."""

from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from kenloom.web.catalogue import refresh


def form_on(response, selector="#editing"):
    return fields_in(BeautifulSoup(response.text, "html.parser").select_one(selector))


def fields_in(form):
    sent = {}
    for field in form.select("[name]"):
        if field.name == "textarea":
            value = field.text.replace("\n", "\r\n")
        elif field.name == "select":
            value = (field.select_one("[selected]") or field.option)["value"]
        elif field.name == "input" and (
            field.get("type") not in ("checkbox", "radio") or field.has_attr("checked")
        ):
            value = field.get("value", "")
        else:
            continue
        sent.setdefault(field["name"], []).append(value)
    return sent


def save(teacher, view, changes, **query):
    """Open a form, change some of its fields, and press Save."""
    return teacher.post(
        view, form_on(teacher.get(view, **query)) | changes | {"action": "save"}, **query
    )


def upload(name, content):
    return SimpleUploadedFile(name, content if isinstance(content, bytes) else content.encode())


def import_file(teacher, name, content, path="edit/upload", **changes):
    """Upload a file, and press Import on its preview."""
    preview = teacher.post(path, {"file": upload(name, content)})
    return teacher.post(path, form_on(preview, "#choices") | changes)


def make_course(teacher, name, content, **changes):
    return import_file(teacher, name, content, "/courses/new", **changes)


def served(course_id="sums"):
    return refresh()[course_id]


def files_of(course):
    return {
        f: f.read_bytes()
        for f in course.folder.rglob("[!.]*")
        if f.is_file() and ".kenloom" not in f.parts
    }
