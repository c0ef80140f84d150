"""An LMS on this computer. lti1p3platform does its protocol; it adds Moodle's strictness."""

import json
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urlsplit
from uuid import uuid4

import jwt
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm
from lti1p3platform.exceptions import LineItemNotFoundException
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"
CLIENT, DEPLOYMENT = "kenloom-1", "3"
PEER_WARNINGS = pytest.mark.filterwarnings("ignore::DeprecationWarning:lti1p3platform")

KEEPER = """<script>
const kept = {};
addEventListener("message", ({data: {subject, message_id, key, value}, source, origin}) => {
  if (subject === "lti.put_data") kept[key] = value;
  source.postMessage({subject: subject + ".response", message_id, key, value: kept[key]}, origin);
});
</script>"""


@cache
def key_pair(name):
    key, pem = rsa.generate_private_key(65537, 2048), serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return private.decode(), public.decode()


class QuickRegistration(Registration):
    """Loading an RSA key checks it, which is too slow to repeat for every token."""

    get_jwk = staticmethod(cache(Registration.get_jwk))

    @staticmethod
    def encode_and_sign(payload, private_key, headers=None, expiration=None):
        return Registration.encode_and_sign(payload, loaded(private_key), headers, expiration)


@cache
def loaded(pem):
    return jwt.PyJWK.from_json(jwk_of(pem), "RS256")


@cache
def jwk_of(pem):
    return RSAAlgorithm.to_jwk(serialization.load_pem_private_key(pem.encode(), None))


@dataclass
class Click:
    """Someone opens something in the LMS."""

    user: str = "7"
    name: str = "Ada Lovelace"
    roles: tuple = (f"{ROLE}#Learner",)
    context: str = "maths"
    link: str = "link-1"
    query: str = ""
    column: str | None = "/cols/31?kind=6"
    deep_link: dict | None = None
    claims: dict = field(default_factory=dict)
    """These replace the usual ones, and None removes one."""


class Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


class Gradebook(AssignmentsGradesService):
    def update_score(self, column, score):
        lms = self.platform_config
        if column not in lms.columns:
            raise LineItemNotFoundException
        second = int(datetime.fromisoformat(score["timestamp"]).timestamp())
        if lms.strict and second <= lms.seconds.get((column, score["userId"]), 0):
            return UpdateScoreStatus.OLD_TIMESTAMP
        lms.seconds[column, score["userId"]] = second
        lms.scores.append(score)
        return UpdateScoreStatus.SUCCESS

    def create_lineitem(self, column):
        lms = self.platform_config
        number = str(100 + len(lms.columns))
        lms.columns[number] = column | {"id": f"{lms.site}/cols/{number}?kind=6"}
        return lms.columns[number]

    find_lineitems = find_lineitem = update_lineitem = delete_lineitem = get_results = None


class Lms(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, site):
        self.site = site

    def get_registration_by_params(self):
        return self._registration

    def reset(self, tool):
        self.tool, self.clicks, self.seconds, self.strict = tool, {}, {}, True
        self.configuration, self.deployed = {}, {"deployment_id": DEPLOYMENT}
        self.requests, self.scores, self.chosen, self.failures = [], [], [], []
        self.columns = {"31": {"id": f"{self.site}/cols/31?kind=6", "resourceLinkId": "link-1"}}
        self._registration = (
            QuickRegistration()
            .set_iss(self.site)
            .set_client_id(CLIENT)
            .set_deployment_id(DEPLOYMENT)
            .set_oidc_login_url(f"{tool}/lti/login")
            .set_launch_url(f"{tool}/lti/launch")
            .set_deeplink_launch_url(f"{tool}/lti/launch")
            .set_tool_key_set_url(f"{tool}/lti/keys")
        )
        self.use_key("first")

    def use_key(self, name):
        private, public = key_pair(name)
        self._registration.set_platform_private_key(private).set_platform_public_key(public)

    def login_url(self, click):
        self.clicks[hint := uuid4().hex] = click
        login = Login(None, self)
        login.set_lti_message_hint(hint)
        return login.initiate_login(click.user)

    def registration_url(self, pasted):
        more = {"openid_configuration": f"{self.site}/openid", "registration_token": "t0ken"}
        return f"{pasted}&{urlencode(more)}"

    def openid_configuration(self):
        pages = {"authorization_endpoint": "auth", "token_endpoint": "token", "jwks_uri": "certs"}
        found = {name: f"{self.site}/mod/lti/{page}.php" for name, page in pages.items()}
        found |= {"issuer": self.site, "registration_endpoint": f"{self.site}/register"}
        return found | self.configuration

    def take_registration(self, request):
        """It requires all that either Moodle or Canvas does."""
        sent, tool = request.json, request.json[TOOL_CONFIGURATION]
        if request.headers["Authorization"] != "Bearer t0ken":
            return 401, {}
        assert (sent["application_type"], sent["response_types"]) == ("web", ["id_token"])
        assert set(sent["grant_types"]) == {"implicit", "client_credentials"}
        assert (sent["token_endpoint_auth_method"], sent["client_name"]) == (
            "private_key_jwt",
            "Kenloom",
        )
        assert sent["jwks_uri"] == f"{self.tool}/lti/keys"
        assert sent["initiate_login_uri"] == f"{self.tool}/lti/login"
        assert sent["redirect_uris"] == [tool["target_link_uri"]] == [f"{self.tool}/lti/launch"]
        assert tool["domain"] == urlsplit(self.tool).netloc
        return 200, sent | {"client_id": CLIENT, TOOL_CONFIGURATION: tool | self.deployed}

    def authorise(self, query):
        """The form that goes back to the tool. A hint works once."""
        click = self.clicks.pop(query["lti_message_hint"])
        assert query["login_hint"] == click.user
        assert query["redirect_uri"] == f"{self.tool}/lti/launch"
        launch = Launch(SimpleNamespace(get_data=query), self)
        launch.set_launch_url(f"{self.tool}/lti/launch{click.query}")
        launch.set_user_data(click.user, list(click.roles), click.name)
        launch.set_launch_context_claim(click.context, context_title=click.context.title())
        if click.deep_link is None:
            launch.set_resource_link_claim(click.link, title="Week 1")
            launch.set_ags(f"{self.site}/cols?kind=6", click.column and self.site + click.column)
        else:
            launch.set_dl(f"{self.site}/chosen", **click.deep_link)
        form = launch.lti_launch()
        if click.claims:
            claims = unverified(form["id_token"]) | click.claims
            kept = {name: value for name, value in claims.items() if value is not None}
            form["id_token"] = self._registration.platform_encode_and_sign(kept)
        return {name: form[name] for name in ("state", "id_token")}

    def sent_to(self, path):
        return [request for request in self.requests if urlsplit(request.path).path == path]

    def answer(self, request):
        """A status, a body that is HTML or else JSON, and perhaps more headers."""
        self.requests.append(request)
        path, query = urlsplit(request.path).path, dict(parse_qsl(urlsplit(request.path).query))
        book = Gradebook(request, self, f"{self.site}/cols")
        match path.strip("/").split("/"):
            case ["course"]:
                style = "border: 0; width: 100%; height: 95vh"
                keeper = '<iframe name="keeper" src="/keeper" hidden></iframe>'
                tool = f'<iframe name="tool" style="{style}" src="{escape(query["src"])}"></iframe>'
                return 200, keeper + tool
            case ["openid"]:
                return 200, self.openid_configuration()
            case ["register"]:
                return self.take_registration(request)
            case ["keeper"]:
                return 200, KEEPER
            case ["mod", "lti", "auth.php"]:
                form = self.authorise(query).items()
                fields = "".join(f'<input name="{name}" value="{value}">' for name, value in form)
                start = f'<form method="post" action="{query["redirect_uri"]}">'
                return 200, f"{start}{fields}</form><script>document.forms[0].submit()</script>"
            case ["mod", "lti", "certs.php"]:
                return 200, self.get_jwks()
            case ["mod", "lti", "token.php"]:
                return 200, self.get_access_token(dict(parse_qsl(request.body)))
            case ["chosen"]:
                self.chosen.append(self.validate_deeplinking_resp(dict(parse_qsl(request.body))))
                return 200, "<h1>Added</h1>"
            case ["cols"] if request.method == "GET":
                page, columns = int(query.get("page", 0)), list(self.columns.values())
                onward = {"Link": f'<{self.site}/cols?page={page + 1}>; rel="next"'}
                return 200, columns[page : page + 1], onward if columns[page + 1 :] else {}
            case ["cols"]:
                return 201, book.handle_create_lineitem().result
            case ["cols", _, "scores"] if self.failures:
                return self.failures.pop(0), {}
            case ["cols", column, "scores"]:
                return book.handle_resp(book.handle_update_score, line_item_id=column).code, {}
        return 404, {}


def unverified(token):
    return jwt.decode(token, options={"verify_signature": False})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        request = SimpleNamespace(method=self.command, path=self.path, headers=self.headers)
        request.body, request.json = body, json.loads(body) if body.startswith("{") else None
        status, content, *more = self.server.lms.answer(request)
        is_page = isinstance(content, str)
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        for header in dict(*more).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write((content if is_page else json.dumps(content)).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def running_lms():
    """It is at localhost, which a browser holds to be another site than 127.0.0.1."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.lms = Lms(site=f"http://localhost:{server.server_port}")
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server.lms
        finally:
            server.shutdown()
