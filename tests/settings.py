import atexit
import os
import shutil
import tempfile

# Before the real settings load, so that no test can touch real data.
os.environ["BEETLEDRIVE_DATA"] = tempfile.mkdtemp(prefix="beetledrive-tests-")
atexit.register(shutil.rmtree, os.environ["BEETLEDRIVE_DATA"], ignore_errors=True)

from beetledrive.settings import *  # noqa: F403
from beetledrive.settings import HOST_NAMES

HOST_NAMES.append("testserver")
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
