from django.urls import path

from kenloom.web.lti import views

urlpatterns = [
    path("login", views.login, name="lti-login"),
    path("launch", views.launch, name="lti-launch"),
    path("choose", views.choose, name="lti-choose"),
    path("register", views.register, name="lti-register"),
    path("ended", views.ended),
    path("keys", views.keys, name="lti-keys"),
    path("canvas.json", views.canvas_configuration),
]
