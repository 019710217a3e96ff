"""Django's settings, for a laptop in a hall unless a public address is named."""

import os
import socket
from pathlib import Path
from typing import Any

import dj_database_url

from beetledrive import hosting
from beetledrive.folder import DATABASE_NAME, data_folder, secret_key

_DAY = 24 * 60 * 60  # seconds

PACKAGE = Path(__file__).resolve().parent
DATA_FOLDER = data_folder()
SECRET_KEY = secret_key(DATA_FOLDER)
DEBUG = False

# A laptop's address changes from hall to hall, so middleware.check_host decides:
# any IP address, or these names.
ALLOWED_HOSTS = ["*"]
HOST_NAMES = ["localhost", socket.gethostname(), f"{socket.gethostname()}.local"]
HOST_NAMES += os.environ.get("BEETLEDRIVE_HOSTS", "").replace(",", " ").split()

INSTALLED_APPS = [
    "events",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]
MIDDLEWARE = [
    "beetledrive.middleware.answer_health_checks",
    "beetledrive.middleware.check_host",
    "events.core.views.polls.answer_idle_polls",
    "django.middleware.security.SecurityMiddleware",
    "beetledrive.middleware.CompressText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "beetledrive.middleware.protect_pages",
    "beetledrive.middleware.start_in_english",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "events.core.views.errors.FriendlyFaults",
    "events.core.views.once.OnlyOnce",
]
ROOT_URLCONF = "beetledrive.urls"

# The wheel carries the templates, the catalogues and the manual inside this package.
_CARRIED = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
MANUAL_FOLDER = _CARRIED / "docs"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_CARRIED / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "events.templatetags.drive",
                "events.templatetags.pictures",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "events.core.forms.rendering.Renderer"
STATIC_URL = "/static/"
STATICFILES_DIRS = [PACKAGE / "static", ("images", MANUAL_FOLDER / "images")]
STORAGES = {"staticfiles": {"BACKEND": "beetledrive.assets.VersionedFiles"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 365 * _DAY

_IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
CACHES = {
    "default": {"BACKEND": _IN_MEMORY},
    # Rendered standings. Few are kept, since the largest event's take megabytes.
    "pages": {
        "BACKEND": _IN_MEMORY,
        "LOCATION": "pages",
        "OPTIONS": {"MAX_ENTRIES": 12},
    },
}

DATABASES: dict[str, Any] = {}
if os.environ.get("DATABASE_URL"):
    DATABASES["default"] = dj_database_url.config(
        conn_max_age=600, conn_health_checks=True
    )
else:
    DATABASES["default"] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_FOLDER / DATABASE_NAME,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A sheet is on the disk before it is called saved. On macOS that takes
            # fullfsync, which other systems ignore.
            "init_command": (
                "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
                # Or a deleted event's names would linger, and reach later backups.
                "PRAGMA secure_delete=ON"
            ),
            # Writers queue instead of failing.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "en-gb"
# A catalogue in the data folder adds a language, or corrects one.
LOCALE_PATHS = [DATA_FOLDER / "locale", _CARRIED / "locale"]
TIME_ZONE = "UTC"  # each event has its own

LOGIN_URL = "home"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.MinimumLengthValidator",
        "OPTIONS": {"min_length": 12},
    },
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_COOKIE_AGE = 365 * _DAY
CSRF_FAILURE_VIEW = "events.core.views.errors.expired_form"
# Links are secrets, so other sites are never told them.
SECURE_REFERRER_POLICY = "same-origin"
# Browsers log an error for this header over plain HTTP.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None
DATA_UPLOAD_MAX_MEMORY_SIZE = 12 * 1024 * 1024  # a 5 MB list, carried by its preview
DATA_UPLOAD_MAX_NUMBER_FIELDS = 6000  # a tick for each of its players

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "()": "beetledrive.logs.DiscreetFormatter",
            "fmt": "%(asctime)s %(message)s",
        }
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "discreet"}
    },
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

# Naming a public address turns on hosting: accounts, mail, and HTTPS from a proxy.
SITE_URL = os.environ.get("BEETLEDRIVE_SITE_URL", "").strip().rstrip("/")
SIGN_UP_IS_OPEN = os.environ.get("BEETLEDRIVE_SIGN_UP", "").lower() == "open"

EMAIL_HOST, EMAIL_PORT = hosting.mail_server(
    os.environ.get("BEETLEDRIVE_MAIL_SERVER", "")
)
EMAIL_HOST_USER = os.environ.get("BEETLEDRIVE_MAIL_USER", "")
EMAIL_HOST_PASSWORD = os.environ.get("BEETLEDRIVE_MAIL_PASSWORD", "")
EMAIL_USE_SSL = EMAIL_PORT == hosting.ENCRYPTED_MAIL_PORT
EMAIL_USE_TLS = not (EMAIL_USE_SSL or hosting.is_on_this_machine(EMAIL_HOST))
EMAIL_TIMEOUT = 20  # seconds
DEFAULT_FROM_EMAIL = os.environ.get("BEETLEDRIVE_MAIL_FROM") or hosting.usual_sender(
    EMAIL_HOST_USER, SITE_URL
)

ACCOUNT_ADAPTER = "events.accounts.adapter.Adapter"
ACCOUNT_EMAIL_VERIFICATION = "none"  # the code that signs someone in does that
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*"]
ACCOUNT_LOGIN_BY_CODE_ENABLED = True
ACCOUNT_LOGIN_BY_CODE_TIMEOUT = 15 * 60  # seconds, since a school's mail can be slow
ACCOUNT_RATE_LIMITS = False  # its counts are for one process, and ours are for all

if SITE_URL:
    hosting.expect_its_packages()
    INSTALLED_APPS += hosting.APPS
    MIDDLEWARE += hosting.MIDDLEWARE
    HOST_NAMES = [hosting.host_of(SITE_URL)]
    ALLOWED_HOSTS = HOST_NAMES
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
    LOGIN_URL = "login"
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SESSION_COOKIE_SECURE = True
    CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * _DAY
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_HSTS_PRELOAD = True
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
    SESSION_COOKIE_AGE = 14 * _DAY
