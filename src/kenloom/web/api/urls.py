from django.urls import URLPattern, include, path, re_path
from django.views.generic import RedirectView

from kenloom.web.api import addresses, reference
from kenloom.web.api.gateway import guarded, nothing_here
from kenloom.web.api.service import api

_operations, _app, _namespace = api.urls
_routes = [
    *(route for route in _operations if getattr(route, "name", None) != "api-root"),
    path("files/<str:course>/<str:signature>/media/<path:name>", addresses.media, name="media"),
    path("docs/", RedirectView.as_view(url="../docs")),
    path("docs", reference.page, name="docs"),
    re_path(rf"^docs/(?P<name>{reference.ASSETS})\Z", reference.asset),
    path("", nothing_here, name="api-root"),
    re_path("", nothing_here),
]
patterns = [
    URLPattern(route.pattern, guarded(route.callback), route.default_args, route.name)
    for route in _routes
    if isinstance(route, URLPattern)
]
urlpatterns = [path("", include((patterns, _app), _namespace))]
