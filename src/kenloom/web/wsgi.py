"""What each worker serves, with the first request's costs paid beforehand."""

import gc
from wsgiref.types import WSGIApplication

from django.core.wsgi import get_wsgi_application

from kenloom.web.api.handler import with_api
from kenloom.web.warming import warm


def warm_application() -> WSGIApplication:
    application = with_api(get_wsgi_application())  # This imports every view.
    warm()
    # Courses live as long as the process, so the collector need not walk them mid-request.
    gc.freeze()
    return application
