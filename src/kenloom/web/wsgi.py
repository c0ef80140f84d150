"""What each worker serves, with the first request's costs paid beforehand."""

import gc
from collections.abc import Iterable
from functools import cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from kenloom.web.warming import warm


def warm_application() -> WSGIApplication:
    pages = get_wsgi_application()

    @cache
    def whole() -> WSGIApplication:
        from kenloom.web.api.handler import with_api

        return with_api(pages)  # This imports every view.

    def pages_first(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        application = whole() if environ["PATH_INFO"].startswith("/api") else pages
        return application(environ, start_response)

    # The demo's visitor is waiting already, and may never use the API.
    application = pages_first if settings.KENLOOM_DEMO else whole()
    warm()
    # Courses live as long as the process, so the collector need not walk them mid-request.
    gc.freeze()
    return application
