"""Other people's clients, and the command line, against a real server."""

import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

import pytest
import tincan
import urllib3

from tests.web.servers import KENLOOM, running
from tests.web.store.clusters import find_pg_ctl, running_cluster
from tests.web.xapi.senders import ADA, ADD, ADL, SITE, answered, voiding

NODE_SCRIPT = """
const XAPI = require("@xapi/xapi");
const [endpoint, key, text] = process.argv.slice(1);
(async () => {
  const lrs = new XAPI({ endpoint, auth: XAPI.toBasicAuth("any", key) });
  const [right, wrong] = JSON.parse(text);
  await lrs.sendStatement({ statement: right });
  const [id] = (await lrs.sendStatements({ statements: [wrong] })).data;
  await lrs.voidStatement({ actor: wrong.actor, statementId: id });
  const refused = await new XAPI({ endpoint }).sendStatement({ statement: right }).catch((e) => e);
  console.log(JSON.stringify({
    about: (await lrs.getAbout()).data,
    voided: (await lrs.getVoidedStatement({ voidedStatementId: id })).data.result,
    listed: (await lrs.getStatements({ agent: right.actor })).data.statements.length,
    refused: refused.response.status,
  }));
})();
"""


class Store:
    def __init__(self, address, key):
        self.address, self.key = address, key

    def request(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self.key}", "X-Experience-API-Version": "1.0.3"}
        with urllib3.PoolManager() as connections:
            return connections.request(method, self.address + path, headers=headers, **options)

    def standing(self, learner):
        """The scores that count, as the HTTP API tells them."""
        events = self.request("GET", f"/api/v1/courses/quiz/learners/{learner}/events").json()
        return [event["score"] for event in events["items"] if not event.get("voided")]


def kenloom(*arguments, url=""):
    env = os.environ | {"DATABASE_URL": url}
    return subprocess.check_output([*KENLOOM, *arguments], env=env, text=True)


@contextmanager
def serving(folder, data, url=""):
    key = kenloom("key", "create", "--data", data, url=url).strip()
    with running("serve", folder, "--data", data, env={"DATABASE_URL": url}) as server:
        yield Store(server.address, key)


def own(learner):
    return {"account": {"homePage": "urn:kenloom:learners", "name": learner}}


@pytest.fixture(scope="module")
def store(folders, tmp_path_factory):
    with serving(folders[0], tmp_path_factory.mktemp("xapi-served")) as store:
        yield store


@pytest.fixture
def postgresql_store(folders, tmp_path, skip_for_lack_of):
    if find_pg_ctl() is None:
        skip_for_lack_of("PostgreSQL")
    with running_cluster() as cluster, serving(folders[0], tmp_path, cluster.url()) as store:
        yield store


def test_tincan(store):
    lrs = tincan.RemoteLRS(endpoint=f"{store.address}/xapi", username="any", password=store.key)
    ada = tincan.Agent(account=tincan.AgentAccount(home_page=SITE, name="7"))

    def statement(raw, **more):
        result = tincan.Result(score=tincan.Score(raw=raw, min=0, max=12))
        verb, activity = tincan.Verb(id=ADL + "answered"), tincan.Activity(id=ADD)
        return tincan.Statement(actor=ada, verb=verb, object=activity, result=result, **more)

    assert lrs.about().content.version == ["1.0.3"]
    assert lrs.save_statement(statement(9)).success
    known = uuid4()
    assert lrs.save_statement(statement(0, id=known)).success
    assert lrs.save_statement(statement(0, id=known)).success
    assert lrs.save_statement(statement(12, id=known)).response.status == 409
    assert lrs.save_statements([statement(3), statement(6)]).success
    assert lrs.retrieve_statement(known).content.result.score.raw == 0
    void = tincan.Verb(id=ADL + "voided")
    target = tincan.StatementRef(id=known)
    assert lrs.save_statement(tincan.Statement(actor=ada, verb=void, object=target)).success
    page = lrs.query_statements({"agent": ada, "limit": 3, "ascending": True}).content
    assert len(page.statements) == 3
    assert [each.verb.id for each in lrs.more_statements(page).content.statements] == [void.id]
    assert store.standing(ADA) == [0.75, 0.25, 0.5]


def test_xapi_for_javascript(store, tmp_path, skip_for_lack_of):
    if not shutil.which("npm"):
        skip_for_lack_of("node and npm")
    install = ["npm", "install", "--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund"]
    fetched = subprocess.run(
        [*install, "--prefer-offline", "@xapi/xapi@3"], cwd=tmp_path, capture_output=True
    )
    if fetched.returncode:
        skip_for_lack_of("@xapi/xapi from npm")
    sent = json.dumps([answered(score, id=None, actor=own("js")) for score in (1, 0)])
    command = ["node", "-e", NODE_SCRIPT, f"{store.address}/xapi/", store.key, sent]
    assert json.loads(subprocess.check_output(command, cwd=tmp_path)) == {
        "about": {"version": ["1.0.3"]},
        "voided": {"score": {"scaled": 0}},
        "listed": 2,
        "refused": 401,
    }
    assert store.standing("js") == [1]


@pytest.mark.parametrize("which", ["store", "postgresql_store"])
def test_statements_that_race_their_repeats_and_voidings(request, which):
    store = request.getfixturevalue(which)
    kept, dropped = ([answered(s, actor=own("racer")) for _ in range(10)] for s in (1, 0))
    bodies = [b for k, d in zip(kept, dropped, strict=True) for b in (k, k, voiding(d), d)]

    def post(body):
        chunks = iter([json.dumps(body).encode()])
        return store.request("POST", "/xapi/statements", body=chunks).status

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(post, bodies)) == {200}
    assert store.standing("racer") == [1] * 10


def test_the_command_line_sends_a_file_on_to_another_store(store, folders, tmp_path):
    sent = [answered(0.5, actor=own("far")), answered(1, f"{SITE}/\x7f", actor=own("far"))]
    (path := tmp_path / "in.json").write_text(json.dumps(sent))
    data = ["--data", tmp_path / "data"]

    def run(*arguments):
        return kenloom("xapi", *arguments, *data)

    assert "Counted as answers: 1." in run("import", folders[0], path)
    assert run("activities", folders[0]).splitlines()[1].split() == [
        "(none)",
        "1",
        "1",
        SITE + r"/\x7f",
    ]
    to = ["--to", f"{store.address}/xapi/", "--password", store.key]
    assert run("export", folders[0], *to) == "Statements sent: 1.\n"
    assert store.standing("far") == [0.5]
