// Run by test_javascript.py, against a real server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError, Client } from "../../src/kenloom/web/static/client/kenloom.js";

const { URL: url, KEY: key, LOSSY: lossy } = process.env;
const kenloom = new Client(url, key);
const all = async (items) => {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
};

test("every call reaches its route", async () => {
  const ada = kenloom.learner("mixed", "Node ?#%2F&");
  const at = new Date("2020-01-01T00:00:00Z");
  const events = [
    await ada.introduce({ job: "learn" }, { at }),
    await ada.answer("add", 0, { response: "325" }),
    await ada.assess("places", "expert", { by: "teacher" }),
    await ada.read("adding", { seconds: 3 }),
    await ada.observe("mood", { Face: "frown" }),
    await ada.chooseGoal("trade"),
    await ada.setGoal("times"),
    await ada.like("places", { amount: 0.5 }),
    await ada.setNavigation("guided"),
    await ada.setContext({ device: "phone" }),
    await ada.dispute("times"),
  ];
  assert.equal(events[0].at, at / 1000);
  assert.deepEqual(await all(ada.events()), events);
  assert.equal((await ada.belief("adding")).observed.answers, 1);
  assert.equal((await ada.belief("adding", { at })).observed.answers, 0);
  assert.equal((await ada.nextTask({ concept: "adding", skip: ["add", "gap"] })).item, "sums");
  assert.ok((await ada.predict("game", { difficulty: 0 })) > (await ada.predict("game")));
  assert.deepEqual([await ada.due(), await ada.goal()], [[], ["times"]]);
  assert.deepEqual([await ada.arm(), await ada.feedback(0)], [null, []]);
  assert.equal((await ada.placement()).number, 1);
  assert.equal((await ada.nextGoal()).concept, "adding");
  assert.deepEqual(await ada.trail(), await ada.index());
  assert.equal((await ada.projects())[0].project, "shop");
  assert.equal((await ada.lights()).times, "not-ready");
  assert.match(await ada.render("times"), /Repeated adding/);
  assert.ok((await ada.network("mood")).Mood.sad > 0.8);
  assert.equal((await ada.decide("mood", "Coach")).action, "cheer");
  assert.equal((await ada.profile()).device, "phone");
  assert.equal((await ada.suggestedPages())[0].page, "adding");
  assert.equal((await ada.path({ page: "times" })).previous.page, "adding");
  assert.equal((await ada.fragments())[0].page, "adding");
  assert.deepEqual(await ada.evidence("adding", { limit: 1 }), [events[3]]);
  assert.ok((await ada.history("adding")).length > 1);
  assert.equal((await ada.check("times", { presentable: false })).task.item, "game");
  assert.equal((await ada.misconceptions())[0].misconception, "drops-zeros");
  assert.equal((await ada.diagnosticTask()).concept, "adding");

  const course = kenloom.course("mixed");
  const question = await course.question({ item: "sums", difficulty: 0.9 });
  assert.equal((await ada.diagnose({ item: "add" }, "325"))[0].page, "adding");
  assert.equal(await ada.holds("device == 'phone'"), true);
  assert.match(await course.preview("times", { goal: "trade" }), /Repeated adding/);
  const { solution } = await course.grade(question, null);
  assert.equal((await ada.respond(question, solution.response)).score, 1);
  assert.equal((await course.outline()).title, (await kenloom.courses())[0].title);
  assert.ok((await all(course.learners())).includes("Node ?#%2F&"));
  await ada.void(events[1].id);
  assert.equal((await all(ada.events())).length, events.length);
  assert.equal((await ada.export()).events.mixed.length, events.length + 1);
  for (const call of [() => ada.joinClass("none", "Ada"), () => ada.leaveClass("none")]) {
    await assert.rejects(call, { status: 422, message: /No class has that code/ });
  }
  await ada.erase();
  assert.deepEqual(await all(ada.events()), []);
});

test("a round, its seconds, and filtered beliefs", async () => {
  const ada = kenloom.learner("mixed", "node-rounds");
  const tasks = await ada.nextTasks(3, { concept: "places", skip: ["gap"] });
  assert.deepEqual(tasks.map((task) => task.item).sort(), ["capital", "capitals", "north"]);
  assert.equal((await ada.answer("add", 0, { seconds: 12.5 })).seconds, 12.5);
  const concepts = async (asked) => Object.keys(await ada.beliefs(asked));
  assert.deepEqual(await concepts({ status: "ready" }), ["adding", "places"]);
  assert.deepEqual(await concepts({ status: "ready", offset: 1, limit: 1 }), ["places"]);
  assert.deepEqual(await concepts({ due: true }), []);
});

test("a lost reply is retried and counts once", async () => {
  const event = await new Client(lossy, key).learner("mixed", "node-unlucky").answer("add", 1);
  assert.deepEqual(await all(kenloom.learner("mixed", "node-unlucky").events()), [event]);
});

test("a token that stops working is renewed once, for all who wait", async () => {
  const tokens = ["klt_stale", (await kenloom.learner("mixed", "node").token(60)).token];
  let asked = 0;
  const learner = new Client(url, () => tokens[asked++]).learner("mixed", "node");
  await Promise.all([learner.nextTask(), learner.beliefs(), learner.answer("game", 1)]);
  assert.equal(asked, 2);
  await assert.rejects(new Client(url, () => "klt_stale").courses(), { status: 401 });
});

test("errors are clear", async () => {
  const refused = kenloom.learner("mixed", "node").record([{ item: "add", score: 2 }]);
  await assert.rejects(refused, { constructor: ApiError, status: 422, field: "[0].score" });
  assert.throws(() => kenloom.learner("mixed", ".."), /no slash/);
});

test("an author writes a course", async () => {
  const course = new Client(url, process.env.AUTHOR).course("by-node");
  await course.put({ concepts: ["a"], items: { "x/1?": { concepts: "a" } } });
  await course.putConcept("b", { requires: ["a"] });
  await course.putItem("y", { concepts: "b", prompt: "Two?", number: 2 });
  assert.equal((await course.retireItem("x/1?", { faulty: true })).version, 4);
  assert.deepEqual(Object.keys((await course.content()).items), ["y"]);
  assert.match((await course.problems())[0].message, /Nothing teaches or tests 'a'/);
  await course.retireConcept("a");
  await assert.rejects(course.retireItem(".."), TypeError);
  await course.delete();
  await assert.rejects(course.outline(), { status: 404 });
});

test("it asks for a language, in which 4.321 may mean 4321", async () => {
  const scoreIn = async (language) =>
    (await new Client(url, key, { language }).course("mixed").grade({ item: "add" }, "4.321")).score;
  assert.deepEqual([await scoreIn("de"), await scoreIn(undefined)], [null, 0]);
});

test("an optional argument without its name is refused, and a step is a goal", async () => {
  const ada = kenloom.learner("mixed", "unnamed");
  for (const call of [() => ada.like("places", -1), () => ada.dispute("places", false), () => ada.predict("game", 0.1), () => ada.nextTask("times")]) {
    await assert.rejects(async () => call(), /by name/);
  }
  assert.deepEqual(await all(ada.events()), []);
  const goal = await ada.nextGoal();
  assert.deepEqual(await ada.trail({ goal }), await ada.trail({ goal: goal.concept }));
  assert.deepEqual((await ada.setGoal(goal)).concepts, [goal.concept]);
  await ada.setGoal(null);
  assert.deepEqual(await ada.goal(), []);
});
