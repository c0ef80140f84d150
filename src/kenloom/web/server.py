"""From course folders to a running server, with no set-up and no questions."""

import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from http.client import HTTPConnection
from multiprocessing import Process
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import django
from django.conf import settings
from django.db import connections
from django.urls import reverse
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from kenloom.course import bundled_courses
from kenloom.course.starter import copy_bundled_courses
from kenloom.errors import KenloomError, did_you_mean
from kenloom.web.addresses import claimed_address, proxy_networks, public_origin
from kenloom.web.catalogue import load_courses, own_course_folders
from kenloom.web.deployment import Deployment
from kenloom.web.named_courses import note_named_courses
from kenloom.web.processes import collect_garbage_rarely, exit_with_server
from kenloom.web.setup import (
    describe_database,
    explaining_failures,
    make_data_folder,
    open_deployment,
)
from kenloom.web.turns import THREADS


def run(asked: Deployment, *, workers: int = 1, announce: Callable[[str], None]) -> None:
    """Serve until interrupted. `announce` is told where to go, once requests are answered."""
    collect_garbage_rarely()
    with claimed_address(asked.host, asked.port) as (host, port):
        _serve(replace(asked, host=host, port=port), workers, announce)


def _serve(asked: Deployment, workers: int, announce: Callable[[str], None]) -> None:
    vacant = [folder for folder in asked.courses if _is_vacant(Path(folder))]
    if asked.demo:  # Nobody named these, so only the worker need load them.
        folders, titles = _demo_courses(Path(asked.data).resolve()), ["its demo"]
    else:
        courses = load_courses(folder for folder in asked.courses if folder not in vacant).values()
        folders, titles = [str(each.folder) for each in courses], [each.title for each in courses]
    deployment = open_deployment(_settled(replace(asked, courses=folders)))
    with explaining_failures():
        make_data_folder()  # Even on PostgreSQL, teachers' courses go there.
        note_named_courses(deployment.courses, own_course_folders())
    welcome = _welcome(deployment, titles, vacant)
    connections.close_all()
    if deployment.demo:
        Process(target=_seed_demo, daemon=True).start()

    def announce_when_ready() -> None:
        while not _answers(deployment.address):
            time.sleep(0.05)
        announce(welcome)

    # Granian's threads get 2 MB of stack by default, which LAPACK overflows, killing the worker.
    os.environ["RUST_MIN_STACK"] = str(16 << 20)
    Thread(target=announce_when_ready, daemon=True).start()
    Granian(
        "kenloom.web.worker:start_worker",
        factory=True,
        interface=Interfaces.WSGI,
        address=deployment.host,
        port=deployment.port,
        workers=workers,
        blocking_threads=THREADS,
        respawn_failed_workers=True,
        respawn_interval=0,
        workers_kill_timeout=3,
        log_level=LogLevels.error,
    ).serve()


def _seed_demo() -> None:
    """The first time, this takes seconds, so it has a process of its own while pages are served."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server ends it.
    exit_with_server()
    if sys.platform != "win32":
        os.nice(5)  # The first page matters more.
    django.setup()
    from kenloom.web.teacher.demo import seed_demo_class  # models need django.setup()

    seed_demo_class()


def _demo_courses(data: Path) -> list[str]:
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        return [str(folder) for folder in copy_bundled_courses(data / "demo-courses")]
    except OSError as error:
        raise KenloomError(f"Cannot keep data in {data}: {error.strerror}.") from error


def _is_vacant(folder: Path) -> bool:
    """Whether no course has been put there yet. The near miss of a course's name is an error."""
    bundled = [each.name for each in bundled_courses()]
    if folder.is_file() or any(folder.glob("[!.]*")) or str(folder) in bundled:
        return False
    beside = [*(file.parent.name for file in folder.parent.glob("*/course.yaml")), *bundled]
    if hint := did_you_mean(folder.name, beside):
        raise KenloomError(
            f"There is no course in {folder}.{hint} To start one there, use `kenloom new`."
        )
    return True


def _settled(asked: Deployment) -> Deployment:
    on_this_machine = ["127.0.0.1", "::1"] if asked.url else []
    return replace(
        asked,
        data=str(Path(asked.data).resolve()),
        url=asked.url and public_origin(asked.url),
        proxies=proxy_networks(asked.proxies or on_this_machine),
    )


def _welcome(deployment: Deployment, titles: Sequence[str], vacant: Sequence[str]) -> str:
    from kenloom.web.store.accounts import teacher_exists  # models need django.setup()

    titles = [*titles, *(folder.name for folder in own_course_folders())]
    doing = f"serving {', '.join(titles)}" if titles else "running, with no course yet,"
    lines = [f"Kenloom is {doing} at {deployment.address}/"]
    if deployment.url:
        lines += [f"Its public address is {deployment.url}/"]
    for folder in vacant:
        lines += ["", f"There is no course in {folder} yet. `kenloom new` starts one there."]
    if not titles:
        lines += ["", "A teacher can write or import a course in the browser."]
    if not deployment.demo and not teacher_exists():
        # By way of the whole URL table, this would import every view into the idle parent.
        path = reverse("setup", "kenloom.web.accounts.urls", args=[deployment.setup_token])
        link = settings.KENLOOM_URL + path
        lines += ["", "Open this one-time link to create the teacher's account:", f"  {link}"]
    if not deployment.demo and not deployment.url and deployment.on_loopback:
        lines += ["", "Only this computer can reach it. For a class, add --host 0.0.0.0."]
    if deployment.network_address:
        lines += ["", f"On other computers, try {deployment.network_address}/"]
    exposed = deployment.url.startswith("http:") if deployment.url else not deployment.on_loopback
    if exposed and not deployment.trust_network:
        lines += ["", "Teachers sign in on this computer only, as the connection is not encrypted."]
        lines += ["For other computers, use HTTPS with --url, or add --trust-network."]
    place = describe_database() if deployment.database_url else deployment.data
    return "\n".join([*lines, "", f"Data is kept in {place}. Press Ctrl-C to stop."])


def _answers(address: str) -> bool:
    connection = HTTPConnection(urlsplit(address).netloc)
    try:
        connection.request("HEAD", "/health")
        connection.getresponse()
    except OSError:
        return False
    finally:
        connection.close()
    return True
