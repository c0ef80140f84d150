from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import path

from kenloom.web.accounts import language
from kenloom.web.accounts import views as accounts

urlpatterns = [
    path("sign-in", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out", login_not_required(LogoutView.as_view()), name="sign-out"),
    path("password", accounts.ChangePassword.as_view(), name="password"),
    path("language", language.choose, name="language"),
    path("join", accounts.join, name="join"),
    path("welcome/<str:code>", accounts.invited, name="invited"),
    path("setup/<str:token>", accounts.set_up, name="setup"),
    path("demo", accounts.enter_demo, name="demo"),
]
