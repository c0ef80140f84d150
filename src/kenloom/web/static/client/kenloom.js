// A client for Kenloom's HTTP API, for Node and browsers. kenloom.d.ts documents it.

const PASSING = new Set([408, 429, 502, 503, 504]);
const PAGE = 1000;

export class ApiError extends Error {
  name = "ApiError";

  constructor(message, { status = null, field = null, cause } = {}) {
    super(message, { cause });
    this.status = status;
    this.field = field;
  }
}

class Connection {
  #url; #source; #secret; #retries; #timeout; #language;

  constructor(url, key, { retries = 6, timeout = 30_000, language } = {}) {
    if (!key) throw new TypeError("Kenloom needs an API key, a token, or a function that gives one.");
    this.#url = new URL(url).href.replace(/\/+$/, "").replace(/\/api\/v1$/, "");
    this.#source = key;
    this.#retries = retries;
    this.#timeout = timeout;
    this.#language = language;
  }

  get(path, fields) {
    const query = new URLSearchParams();
    for (const [name, given] of Object.entries(named(fields) ?? {})) {
      for (const value of [given ?? []].flat()) {
        query.append(name, value instanceof Date ? value.toISOString() : (value.concept ?? value));
      }
    }
    return this.call("GET", `${path}?${query}`);
  }

  // Repeating is safe, since every event has its id before it is first sent.
  async call(method, path, content) {
    const body = JSON.stringify(content);
    let renewable = typeof this.#source === "function";
    for (let failures = 0; ; ) {
      const secret = this.#credential();
      const reply = await this.#send(method, path, body, await secret);
      if (reply.status === 401 && renewable) {
        renewable = false;
        if (this.#secret === secret) this.#secret = undefined;
      } else if ((!reply.status || PASSING.has(reply.status)) && failures < this.#retries) {
        const backOff = Math.min(10, 0.25 * 2 ** failures++) * (0.5 + Math.random() / 2);
        await new Promise((wake) => setTimeout(wake, 1000 * Math.max(backOff, reply.wait || 0)));
      } else {
        return this.#read(reply);
      }
    }
  }

  // Calls that are made together share one request for a token. A failed one is not kept.
  #credential() {
    const obtain = async () => (typeof this.#source === "function" ? this.#source() : this.#source);
    return (this.#secret ??= obtain().catch((error) => {
      this.#secret = undefined;
      throw error;
    }));
  }

  async #send(method, path, body, secret) {
    const headers = new Headers({ Authorization: `Bearer ${secret}` });
    if (body) headers.set("Content-Type", "application/json");
    if (this.#language) headers.set("Accept-Language", this.#language);
    try {
      const signal = AbortSignal.timeout(this.#timeout);
      const reply = await fetch(`${this.#url}/api/v1/${path}`, { method, headers, body, signal });
      const wait = Math.min(60, Number(reply.headers.get("Retry-After")));
      return { status: reply.status, text: await reply.text(), wait };
    } catch (cause) {
      return { cause };
    }
  }

  #read({ status, text, cause }) {
    if (!status) throw new ApiError(`Cannot reach Kenloom at ${this.#url}: ${cause.message}`, { cause });
    let content;
    try {
      content = JSON.parse(text);
      if (status === 200) return content;
    } catch {
      // A proxy's own page, which is reported below.
    }
    const message = content?.detail ?? `${this.#url} answered ${status}, but not as Kenloom's API does.`;
    throw new ApiError(message, { status, field: content?.field });
  }
}

export class Client {
  #connection;

  constructor(url, key, options) {
    this.#connection = new Connection(url, key, options);
  }

  courses() { return this.#connection.get("courses"); }
  course(course) { return new Course(this.#connection, `courses/${segment(course)}`); }

  learner(course, learner) {
    return new Learner(this.#connection, `courses/${segment(course)}/learners/${segment(learner)}`);
  }
}

class Course {
  #connection; #path;

  constructor(connection, path) {
    this.#connection = connection;
    this.#path = path;
  }

  outline() { return this.#connection.get(this.#path); }
  learners() { return paged(this.#connection, `${this.#path}/learners`); }

  put(content) { return this.#connection.call("PUT", this.#path, content); }
  content() { return this.#connection.get(`${this.#path}/content`); }
  problems() { return this.#connection.get(`${this.#path}/problems`); }
  async putItem(item, fields) { return this.#change("PUT", "items", item, fields); }
  async putConcept(concept, fields = {}) { return this.#change("PUT", "concepts", concept, fields); }
  async retireConcept(concept) { return this.#change("DELETE", "concepts", concept); }
  async delete() { await this.#connection.call("DELETE", this.#path); }

  async retireItem(item, { faulty = false } = {}) {
    return this.#change("DELETE", "items", item, undefined, faulty ? "?faulty=true" : "");
  }

  #change(method, section, id, fields, query = "") {
    // In an address, these would name the whole course.
    if (typeof id !== "string" || ["", ".", ".."].includes(id)) throw new TypeError(`${id} cannot be an id here.`);
    return this.#connection.call(method, `${this.#path}/${section}/${encodeURIComponent(id)}${query}`, fields);
  }

  question({ item, difficulty, seed }) {
    return this.#connection.get(`${this.#path}/question`, { item, difficulty, seed });
  }

  grade({ item, difficulty, seed, fingerprint }, response) {
    return this.#connection.call("POST", `${this.#path}/grade`, { item, difficulty, seed, fingerprint, response });
  }

  run(source, { input, files, seed } = {}) {
    return this.#connection.call("POST", `${this.#path}/run`, { source, input, files, seed });
  }

  async preview(page, { goal, ...kind } = {}) {
    return (await this.#connection.get(`${this.#path}/preview`, { page, name: goal, ...kind })).html;
  }
}

class Learner {
  #connection; #path;

  constructor(connection, path) {
    this.#connection = connection;
    this.#path = path;
  }

  async record(events) {
    const sent = Array.isArray(events) ? events.map(identified) : identified(events);
    return (await this.#post("events", sent)).items;
  }

  respond({ item, difficulty, seed, fingerprint }, response, more) {
    return this.#post("responses", identified({ item, difficulty, seed, fingerprint, response, ...named(more) }));
  }

  answer(item, score, more) { return this.#note("answer", { item, score, ...named(more) }); }
  assess(concept, grade, more) { return this.#note("assessment", { concept, grade, ...named(more) }); }
  read(page, more) { return this.#note("reading", { page, ...named(more) }); }
  observe(network, findings, more) { return this.#note("observation", { network, findings, ...named(more) }); }
  setGoal(goal, more) { return this.#note("goal", { concepts: [goal ?? []].flat().map((each) => each.concept ?? each), ...named(more) }); }
  chooseGoal(name, more) { return this.#note("goal", { name, ...named(more) }); }
  introduce(answers, more) { return this.#note("background", { answers, ...named(more) }); }
  like(concept, more) { return this.#note("interest", { concept, ...named(more) }); }
  setNavigation(navigation, more) { return this.#note("preference", { navigation, ...named(more) }); }
  setContext(context) { return this.#note("context", context); }
  dispute(concept, more) { return this.#note("dispute", { concept, ...named(more) }); }

  async *events() {
    for await (const event of paged(this.#connection, `${this.#path}/events`)) {
      if (!event.voided) yield event;
    }
  }

  beliefs(asked) { return this.#get("beliefs", asked); }
  async belief(concept, asked) { return (await this.beliefs({ concept, ...named(asked) }))[concept]; }
  async predict(item, asked) { return (await this.#get("prediction", { item, ...named(asked) })).chance; }
  nextTask(asked) { return this.#get("next", asked); }
  async nextTasks(count, asked) { return (await this.#get("next", { ...named(asked), count })).items; }
  due(asked) { return this.#get("due", asked); }
  placement(asked) { return this.#get("placement", asked); }
  goal() { return this.#get("goal"); }
  arm() { return this.#get("arm"); }
  nextGoal(asked) { return this.#get("next-goal", asked); }
  trail(asked) { return this.#get("trail", asked); }
  index(asked) { return this.#get("index", asked); }
  projects(asked) { return this.#get("projects", asked); }
  lights(asked) { return this.#get("lights", asked); }
  async render(page, asked) { return (await this.#get("page", { page, ...named(asked) })).html; }
  async pageReason(page, asked) { return (await this.#get("page", { page, ...named(asked) })).reason; }
  network(network, asked) { return this.#get("network", { network, ...named(asked) }); }
  decide(network, decision, asked) { return this.#get("decision", { network, decision, ...named(asked) }); }

  profile(asked) { return this.#get("profile", asked); }
  suggestedPages(asked) { return this.#get("suggested-pages", asked); }
  path(asked) { return this.#get("path", asked); }
  fragments(asked) { return this.#get("fragments", asked); }
  evidence(concept, asked) { return this.#get("evidence", { concept, ...named(asked) }); }
  history(concept, asked) { return this.#get("history", { concept, ...named(asked) }); }
  check(concept, asked) { return this.#get("check", { concept, ...named(asked) }); }
  misconceptions(asked) { return this.#get("misconceptions", asked); }
  feedback(score, asked) { return this.#get("feedback", { score, ...named(asked) }); }
  diagnosticTask(asked) { return this.#get("diagnostic-task", asked); }
  exampleFor({ item }, asked) { return this.#get("example", { item, ...named(asked) }); }
  holds(condition, asked) { return this.#get("holds", { condition, ...named(asked) }); }

  diagnose({ item, difficulty, seed, fingerprint }, response) {
    return this.#post("diagnosis", { item, difficulty, seed, fingerprint, response });
  }

  token(seconds) { return this.#post("tokens", { seconds }); }
  void(id) { return this.#post("void", { id }); }
  joinClass(code, name) { return this.#post("join-class", { code, display_name: name }); }
  leaveClass(code) { return this.#post("leave-class", { code }); }
  export() { return this.#get("export"); }
  erase() { return this.#connection.call("DELETE", this.#path); }

  async #note(kind, fields) { return (await this.record({ kind, ...fields }))[0]; }
  #post(path, content) { return this.#connection.call("POST", `${this.#path}/${path}`, content); }
  #get(path, asked) { return this.#connection.get(`${this.#path}/${path}`, asked); }
}

async function* paged(connection, path) {
  for (let offset = 0, count = 1; offset < count; offset += PAGE) {
    const page = await connection.get(path, { offset, limit: PAGE });
    count = page.count;
    yield* page.items;
  }
}

// Spreading a number or a boolean gives nothing, so like("maps", -1) would record a liking.
function named(options) {
  if (options == null || (typeof options === "object" && !Array.isArray(options) && !(options instanceof Date))) return options;
  throw new TypeError(`Give optional arguments by name in a last object, not as ${JSON.stringify(options)}.`);
}

// crypto.randomUUID is missing from pages that a school serves over plain HTTP.
function identified(event) {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return { ...event, id: event.id ?? Array.from(words, (n) => n.toString(16).padStart(8, "0")).join("") };
}

function segment(id) {
  if (typeof id !== "string" || /\/|^\.{0,2}$/.test(id)) {
    throw new TypeError(`A course's or learner's id is text with no slash, not ${JSON.stringify(id)}.`);
  }
  return encodeURIComponent(id);
}
