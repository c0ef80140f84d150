from typing import Any

from django import forms

from kenloom.language import language_name, languages, tr
from kenloom.web.store.submissions import LONGEST_WORK


class ClassNameForm(forms.Form):
    name = forms.CharField(label=tr("Name of the class"), max_length=80)


class LanguageSelect(forms.Select):
    """Each language's name is in that language."""

    def create_option(self, name: str, value: Any, *more: Any, **named: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *more, **named)
        option["attrs"]["lang"] = value or False
        return option


class ClassSettingsForm(ClassNameForm):
    language = forms.ChoiceField(
        label=tr("Its learners’ language"),
        required=False,
        choices=lambda: [
            ("", tr("Each browser’s own")),
            *((c, language_name(c)) for c in languages()),
        ],
        widget=LanguageSelect,
        help_text=tr("Also for reports that go home. A learner can choose another."),
    )


class LearnerNameForm(forms.Form):
    name = forms.CharField(max_length=60)


class RosterForm(forms.Form):
    file = forms.FileField(
        label=tr("A roster file"),
        required=False,
        help_text=tr("CSV or Excel, with a column of names, or of first and last names."),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.xls,.ods"}),
    )
    names = forms.CharField(
        label=tr("Or type names, one on each line"),
        required=False,
        widget=forms.Textarea({"rows": 3, "spellcheck": "false"}),
    )


class CommentForm(forms.Form):
    comment = forms.CharField(
        label=tr("A comment for the learner"),
        required=False,
        max_length=LONGEST_WORK,
        widget=forms.Textarea({"rows": 3}),
    )
