import os
import re
import shutil
import subprocess
from importlib.resources import files
from pathlib import Path

import urllib3

CLIENT = files("kenloom.web") / "static" / "client"


def test_in_node(service, lossy, skip_for_lack_of):
    if not shutil.which("node"):
        skip_for_lack_of("node on PATH")
    run = subprocess.run(
        ["node", Path(__file__).with_name("client.test.mjs")],
        env=os.environ
        | {"URL": service.url, "KEY": service.key, "LOSSY": lossy, "AUTHOR": service.author},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_types_have_the_fields_of_the_specification(service):
    schemas = urllib3.request("GET", f"{service.url}/api/v1/openapi.json").json()["components"]
    types = re.sub(r"/\*.*?\*/", "", (CLIENT / "kenloom.d.ts").read_text("utf-8"), flags=re.S)
    declared = {}
    for name, base, body in re.findall(r"interface (\w+)(?: extends (\w+))? {(.*?)}", types, re.S):
        declared[name] = declared.get(base, set()) | set(re.findall(r"(\w+)\??:", body))
    unwrapped = {"Problem", "Recorded", "EventPage", "LearnerPage", "Prediction", "RenderedPage"}
    built = {"Joining", "WhichClass", "Grading", "Responding", "Lifetime", "Voiding", "Running"}
    for name, schema in schemas["schemas"].items():
        if name not in unwrapped | built:
            assert declared.get(name) == set(schema["properties"]), name


def test_the_types_declare_each_method():
    def methods(file):
        pattern = r"^  (?:async )?\*?([a-z]\w*)\("
        return set(re.findall(pattern, (CLIENT / file).read_text("utf-8"), re.M))

    assert methods("kenloom.js") - {"get", "call"} == methods("kenloom.d.ts")
