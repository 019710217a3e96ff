"""Running the real commands and the real server, on loopback."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]


class Server:
    def __init__(self, folder, **environment):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("BEETLEDRIVE_")}
        self.environment = {**inherited, "BEETLEDRIVE_DATA": str(folder), "BEETLEDRIVE_HOSTS": "hall.test"}
        self.environment.update({"DJANGO_SETTINGS_MODULE": "beetledrive.settings", "DATABASE_URL": "", **environment})
        self.folder, self.process = Path(folder), None
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]

    def run(self, *arguments):
        command = [*MANAGE, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, encoding="utf-8", timeout=900)

    def output(self, *arguments):
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def demo(self, *arguments):
        slug = self.output("demo", "--seed", 1, *arguments).split()[-1]
        return {"slug": slug, **self.links(slug)}

    def links(self, slug):
        return json.loads(self.output("links", slug))

    def start(self):
        """Returns what the console says."""
        command = [*MANAGE, "serve", "--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        self.process = subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, encoding="utf-8")
        said = self.process.stdout.readline()
        while "is running" in said and "Your data" not in said:
            said += self.process.stdout.readline()
        assert said.startswith("beetledrive is"), said
        return said

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None
