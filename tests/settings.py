import atexit
import os
import shutil
import tempfile

# Before the real settings load, so that no test can touch real data.
os.environ["BEETLEDRIVE_DATA"] = tempfile.mkdtemp(prefix="beetledrive-tests-")
atexit.register(shutil.rmtree, os.environ["BEETLEDRIVE_DATA"], ignore_errors=True)

from beetledrive import hosting
from beetledrive.settings import *  # noqa: F403
from beetledrive.settings import HOST_NAMES, INSTALLED_APPS, MIDDLEWARE

HOST_NAMES.append("testserver")
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# A site's routes are always there, so that a test need only set SITE_URL. The tests
# that start a real server run without them.
INSTALLED_APPS += hosting.APPS
MIDDLEWARE += hosting.MIDDLEWARE
