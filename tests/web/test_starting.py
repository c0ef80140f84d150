import subprocess
import sys

FIRST_PAGE = """
import sys
from wsgiref.util import setup_testing_defaults
from kenloom.web.deployment import Deployment
from kenloom.web.setup import open_deployment

open_deployment(Deployment(data=sys.argv[1], database_url="", demo=True))
from kenloom.web.wsgi import warm_application

application, slow = warm_application(), {"ninja", "polars", "numba"}
for path in ("/sign-in", "/xapi/about", "/api/v1/courses"):
    setup_testing_defaults(environ := {"PATH_INFO": path})
    application(environ, lambda status, _: print(status[:3], *slow & set(sys.modules)))
"""


def test_the_demo_shows_a_page_before_it_imports_the_apis(tmp_path):
    said = subprocess.check_output([sys.executable, "-c", FIRST_PAGE, tmp_path], text=True)
    assert said.splitlines() == ["200", "200 ninja", "401 ninja"]
