"""What a worker process runs: the application, within what its deployment asks for."""

from wsgiref.types import WSGIApplication

import django
from granian.utils.proxies import wrap_wsgi_with_proxy_headers

from kenloom import sandbox
from kenloom.web.deployment import Deployment
from kenloom.web.processes import collect_garbage_rarely, exit_with_server
from kenloom.web.turns import taking_turns


def start_worker() -> WSGIApplication:
    exit_with_server()
    collect_garbage_rarely()
    django.setup()  # The rest imports models.
    from kenloom.web.housekeeping import keep_tidy
    from kenloom.web.lti.grades import start_sender
    from kenloom.web.server_log import logging_requests
    from kenloom.web.wsgi import warm_application

    deployment = Deployment.inherited()
    application = taking_turns(warm_application())
    if deployment.log_requests:
        application = logging_requests(application)
    if deployment.proxies:
        application = wrap_wsgi_with_proxy_headers(application, deployment.proxies)
    sandbox.limit_waiting(threads=2)
    keep_tidy()
    start_sender()
    return application
