from django.urls import include, path

from kenloom.web import page_urls

urlpatterns = [
    path("api/v1/", include("kenloom.web.api.urls")),
    path("xapi/", include("kenloom.web.xapi.urls")),
    *page_urls.urlpatterns,
]
