from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password

from kenloom.language import tr
from kenloom.web.store.classes import find_class
from kenloom.web.store.models import Classroom


def _name_field() -> forms.CharField:
    box = forms.TextInput({"autocomplete": "username", "spellcheck": "false"})
    return forms.CharField(label=tr("Your name"), max_length=60, widget=box)


def _new_password_field(label: str) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=tr("At least 8 characters, and not a common password."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password", "minlength": 8}),
    )


class SignInForm(AuthenticationForm):
    username = _name_field()
    error_messages = {  # noqa: RUF012
        "invalid_login": tr(
            "That name and password do not match. Your teacher can reset a password."
        )
    }


class NewAccountForm(forms.Form):
    name = _name_field()
    password = _new_password_field(tr("Choose a password"))


class ClassCodeForm(forms.Form):
    code = forms.CharField(
        label=tr("Class code"),
        max_length=20,
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "class": "code"}
        ),
    )

    def clean_code(self) -> Classroom:
        classroom = find_class(self.cleaned_data["code"])
        if classroom is None:
            raise forms.ValidationError(tr("No class has that code. Check it with your teacher."))
        return classroom


class JoinForm(ClassCodeForm, NewAccountForm):
    field_order = ("code", "name", "password")


class ResetPasswordForm(forms.Form):
    password = _new_password_field(tr("New password"))
