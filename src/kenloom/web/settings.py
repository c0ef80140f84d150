from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from kenloom.language import ENGLISH, LOCALE
from kenloom.web.databases import postgresql_at, sqlite_in
from kenloom.web.deployment import Deployment

_deployment = Deployment.inherited()
_public = urlsplit(_deployment.url or _deployment.address)
_here = Path(__file__).parent

KENLOOM_COURSES = _deployment.courses
KENLOOM_DATA = Path(_deployment.data)
KENLOOM_URL = _public.geturl()
KENLOOM_GIVEN_URL = _deployment.url
KENLOOM_NETWORK_URL = _deployment.network_address
KENLOOM_DEMO = _deployment.demo
KENLOOM_TRUST_NETWORK = _deployment.trust_network
KENLOOM_SETUP_TOKEN = _deployment.setup_token

SECRET_KEY = _deployment.secret
# Naming the hosts keeps other sites from reaching a loopback server by DNS rebinding.
_own_names = ["localhost", "127.0.0.1", "[::1]", _deployment.host, _public.hostname]
ALLOWED_HOSTS = _own_names if _deployment.on_loopback else ["*"]
CSRF_TRUSTED_ORIGINS = [KENLOOM_URL]
CSRF_FAILURE_VIEW = "kenloom.web.common.unsaved.form_expired"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
SECURE_HSTS_SECONDS = 180 * 24 * 3600 if _public.scheme == "https" else 0
DATA_UPLOAD_MAX_MEMORY_SIZE = 10_000_000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2000  # A program's 100 tests have 11 fields each.
KENLOOM_LARGEST_UPLOAD = 200_000_000
ROOT_URLCONF = "kenloom.web.urls"
LANGUAGE_CODE = ENGLISH
LOCALE_PATHS = [LOCALE]
TIME_ZONE = "UTC"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "axes",
    "kenloom.web.installation",
    "kenloom.web.store",
    "kenloom.web.lti",
    "kenloom.web.xapi",
]
MIDDLEWARE = [
    "kenloom.web.page_urls.route_pages",
    "kenloom.web.outages.survive",
    "kenloom.web.health.check",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "kenloom.web.lti.framing.in_frames",
    "kenloom.web.headers.protect",
    "kenloom.web.common.once.ActOnce",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "kenloom.web.accounts.language.in_readers_language",
    "kenloom.web.accounts.plain_http.keep_teachers_off",
    "kenloom.web.limits.bound_bodies",
    "kenloom.web.common.unsaved.SignInRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "kenloom.web.common.unsaved.report_saved",
    "kenloom.web.common.unsaved.explain_post_only",
    "axes.middleware.AxesMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_here / "templates"],
        "OPTIONS": {
            "builtins": [
                "kenloom.web.common.tags",
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "django.templatetags.static",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_url = _deployment.database_url
DATABASES = {"default": postgresql_at(_url) if _url else sqlite_in(KENLOOM_DATA)}

# Served straight from the package, so there is nothing to collect.
STATIC_URL = "/static/"
STATIC_ROOT = _here / "static"

AUTH_USER_MODEL = "store.Account"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "kenloom.web.accounts.backend.NameBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.ScryptPasswordHasher"]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "courses"
# Cookies ignore ports, and two servers on one machine must not sign each other out.
SESSION_COOKIE_NAME = f"kenloom-{_public.port or _public.scheme}"

# A lock is on one name at one address, and spares the browsers that its owner has used.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "kenloom.web.accounts.backend.attempted_name"
AXES_CLIENT_IP_CALLABLE = "kenloom.web.accounts.backend.client_network"
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "429.html"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "()": "kenloom.web.server_log.Discreet",
            "format": "%(asctime)s %(levelname)s [%(process)d] %(message)s",
            "datefmt": "%Y-%m-%dT%H:%M:%SZ",
        }
    },
    "filters": {"news": {"()": "kenloom.web.server_log.News"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "discreet", "filters": ["news"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "axes": {"level": "ERROR"},  # Its warnings repeat what was typed.
        "django": {"level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "kenloom.requests": {"level": "INFO"},
    },
}
