"""Run: a program's output, for whoever is trying it out. Nothing is recorded."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from kenloom import sandbox
from kenloom.errors import KenloomError
from kenloom.grading.code import MAX_SOURCE, plain_source
from kenloom.grading.tracebacks import explanation, traceback
from kenloom.language import tr
from kenloom.web.common.learner_request import courses_for, found, signed_in

_LONGEST_FILES = 10 * MAX_SOURCE


def _not_too_long(text: str) -> None:
    if len(text) > MAX_SOURCE:
        raise forms.ValidationError(
            tr("That is longer than the limit of {most:,} characters.", most=MAX_SOURCE)
        )


class RunForm(forms.Form):
    source = forms.CharField(strip=False, required=False, validators=[_not_too_long])
    input = forms.CharField(strip=False, required=False, validators=[_not_too_long])
    seed = forms.IntegerField(min_value=0, max_value=2**32, required=False)
    files_given = forms.JSONField(required=False)

    def clean_files_given(self) -> dict[str, str]:
        files = self.cleaned_data["files_given"] or {}
        if not isinstance(files, dict) or not all(isinstance(t, str) for t in files.values()):
            raise forms.ValidationError(tr("The files are not text."))
        if len(self.data.get("files_given", "")) > _LONGEST_FILES:
            raise forms.ValidationError(
                tr("The files are over {most:,} characters long.", most=_LONGEST_FILES)
            )
        return files

    def program(self) -> sandbox.Program:
        sent = self.cleaned_data
        source, files = plain_source(sent["source"]), tuple(sent["files_given"].items())
        return sandbox.Program(
            source, sent["input"], files, seed=sent["seed"] or 0, interactive=True
        )


@require_POST
def run(request: HttpRequest, course_id: str) -> HttpResponse:
    """Status 202 means that the program is queued, and that the same request should come again."""
    found(courses_for(signed_in(request)), course_id)
    form = RunForm(request.POST)
    if not form.is_valid():
        fault = next(iter(form.errors.values()))[0]
        return render(request, "hyperbook/run.html", {"advice": fault}, status=400)
    try:
        ran = sandbox.run_or_queue(program := form.program())
    except sandbox.Queued:
        return HttpResponse(status=202)
    except KenloomError as error:
        return render(request, "hyperbook/run.html", {"advice": str(error)})
    told = {"run": ran, "error": traceback(program, ran), "advice": explanation(ran)}
    return render(request, "hyperbook/run.html", told)
