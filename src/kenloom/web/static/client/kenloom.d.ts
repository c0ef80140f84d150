/** A client for Kenloom's HTTP API. Fields keep the API's names; /api/v1/docs describes each. */
export class Client {
  /**
   * @param key An API key on a server. In a browser, a learner's token, or better a function that
   * fetches one, which is called again when the token expires.
   * @param options `retries` is 6 by default, and `timeout` 30,000 ms for each try. `language`, such
   * as "es", is that of reasons and messages: by default the browser's, or in Node English.
   */
  constructor(url: string, key: string | (() => string | Promise<string>), options?: { retries?: number; timeout?: number; language?: string });
  courses(): Promise<CourseSummary[]>;
  course(course: string): Course;
  /** Nothing is sent yet: a learner's first event creates them. */
  learner(course: string, learner: string): Learner;
}

export class ApiError extends Error {
  /** Null if no reply came, so what was sent may or may not have been recorded. */
  status: number | null;
  field: string | null;
}

export interface Course {
  outline(): Promise<Outline>;
  /** Needs a key. What `kenloom check` says of the course's files. */
  problems(): Promise<Fault[]>;
  /** This and the next six need an author's key. Makes the course, or replaces its content. */
  put(content: Fields): Promise<Saved>;
  content(): Promise<Fields>;
  putItem(item: string, fields: Fields): Promise<Saved>;
  /** It is no longer asked. The answers to it still count, unless it was `faulty`. */
  retireItem(item: string, options?: { faulty?: boolean }): Promise<Saved>;
  putConcept(concept: string, fields?: Fields): Promise<Saved>;
  retireConcept(concept: string): Promise<Saved>;
  delete(): Promise<void>;
  /** The item as it is asked, without its key. Takes a task, for one. */
  question(which: Which): Promise<Question>;
  /** Needs a key. Grades, records nothing, and gives the hints and the solution. */
  grade(question: Which, response: Response): Promise<Result>;
  run(source: string, more?: { input?: string; files?: Record<string, string>; seed?: number }): Promise<Output>;
  /** Needs a key. */
  learners(): AsyncIterable<string>;
  /** Needs a key. A page's HTML for a made-up learner. */
  preview(page: string, kind?: Context & { stereotype?: string; level?: Grade; goal?: string; base?: string }): Promise<string>;
}

export interface Learner {
  /** All or none. An event without an id is given one, so that retries are safe. */
  record(events: Event | Event[]): Promise<Logged[]>;
  /** Have the server grade and record a response. Null gives up. */
  respond(question: Which, response: Response, more?: Sent & { hinted?: boolean; hints?: number; placement?: number; seconds?: number }): Promise<Result>;
  /** With a token, only for items that your application presents. */
  answer(item: string, score: number, more?: Omit<AnswerEvent, "kind" | "item" | "score">): Promise<Logged<AnswerEvent>>;
  assess(concept: string, grade: Grade, more?: Pick<AssessmentEvent, "id" | "at" | "by">): Promise<Logged<AssessmentEvent>>;
  read(page: string, more?: Sent & { seconds?: number }): Promise<Logged<ReadingEvent>>;
  observe(network: string, findings: Record<string, string>, more?: Sent): Promise<Logged<ObservationEvent>>;
  setGoal(concepts: Concepts | null, more?: Sent): Promise<Logged<GoalEvent>>;
  chooseGoal(name: string | null, more?: Sent): Promise<Logged<GoalEvent>>;
  introduce(answers: Record<string, string>, more?: Sent): Promise<Logged<BackgroundEvent>>;
  like(concept: string, more?: Sent & { amount?: number }): Promise<Logged<InterestEvent>>;
  setNavigation(navigation: Navigation, more?: Sent): Promise<Logged<PreferenceEvent>>;
  setContext(context: Context & Sent): Promise<Logged<ContextEvent>>;
  dispute(concept: string, more?: Sent & { knows?: boolean }): Promise<Logged<DisputeEvent>>;
  /** Those that count, in order of arrival. */
  events(): AsyncIterable<Logged>;

  beliefs(asked?: At & { concept?: Concepts; status?: Status | Status[]; due?: boolean; offset?: number; limit?: number }): Promise<Record<string, Belief>>;
  belief(concept: string, asked?: At): Promise<Belief>;
  predict(item: string, asked?: At & { difficulty?: number }): Promise<number>;
  /** Null when nothing on the way to the goal is left or due. */
  nextTask(asked?: Towards & { concept?: string; skip?: string[]; presentable?: boolean }): Promise<Task | null>;
  nextTasks(count: number, asked?: Towards & { concept?: string; skip?: string[]; presentable?: boolean }): Promise<Task[]>;
  due(asked?: At): Promise<string[]>;
  /** A new test, or how the one with this `number` stands. Answer with `{ placement: number }`. */
  placement(asked?: { questions?: number; number?: number; resume?: boolean; presentable?: boolean }): Promise<Placement>;
  goal(): Promise<string[]>;
  /** Of the course's experiment. Null until the first answer has drawn one. */
  arm(): Promise<string | null>;
  nextGoal(asked?: At): Promise<Step | null>;
  trail(asked?: Towards): Promise<Step[]>;
  index(asked?: Towards): Promise<Step[]>;
  projects(asked?: Towards & { match?: number }): Promise<ProjectFit[]>;
  lights(asked?: At): Promise<Record<string, Status>>;
  /** Safe HTML. Links to other pages are `${base}pages/${id}`. */
  render(page: string, asked?: At & Context & { base?: string }): Promise<string>;
  pageReason(page: string, asked?: At & Context): Promise<string>;
  network(network: string, asked?: At): Promise<Record<string, Record<string, number>>>;
  decide(network: string, decision: string, asked?: At): Promise<Decision>;

  profile(asked?: At): Promise<Profile>;
  suggestedPages(asked?: At): Promise<Step[]>;
  path(asked?: At & { page?: string }): Promise<Path>;
  fragments(asked?: Towards & Context & { limit?: number }): Promise<Fragment[]>;
  evidence(concept: string, asked?: At & { limit?: number }): Promise<Logged[]>;
  history(concept: string, asked?: At & { points?: number }): Promise<Moment[]>;
  check(concept: string, asked?: At & { presentable?: boolean }): Promise<Check | null>;
  misconceptions(asked?: At): Promise<Diagnosis[]>;
  /** The course's feedback that suits this learner after such a score, as HTML. */
  feedback(score: number, asked?: At): Promise<string[]>;
  diagnosticTask(asked?: At & { concept?: string; presentable?: boolean }): Promise<Task | null>;
  exampleFor(question: Which, asked?: At): Promise<Example | null>;

  // These need a key.
  holds(condition: string, asked?: At & Context): Promise<boolean>;
  diagnose(question: Which, response: Response): Promise<Diagnosis[]>;
  token(seconds?: number): Promise<Token>;
  void(id: string): Promise<null>;
  /** Shows this learner's work, under `name`, to the teachers of the class with this code. */
  joinClass(code: string, name?: string): Promise<null>;
  leaveClass(code: string): Promise<null>;
  export(): Promise<Record<string, unknown>>;
  erase(): Promise<null>;
}

/** A number is seconds since 1970, not milliseconds. */
export type Time = Date | string | number;
export type Concepts = string | Step | (string | Step)[];
export type Grade = "novice" | "beginner" | "advanced" | "expert";
export type Grades = [novice: number, beginner: number, advanced: number, expert: number];
export type Status = "known" | "ready" | "not-ready";
export type Device = "phone" | "tablet" | "desktop";
export type Navigation = "free" | "guided";
/** Typed text, an option's `value`, or a list of them. */
export type Response = string | string[] | null;
export interface At { at?: Time }
export interface Towards extends At { goal?: Concepts }
export interface Context { device?: Device; language?: string; place?: string }
export interface Which { item: string; difficulty?: number | null; seed?: number | null; fingerprint?: string | null }

export interface Sent extends At { id?: string }
export interface AnswerEvent extends Sent { kind?: "answer"; item: string; score: number; response?: Response; difficulty?: number | null; seed?: number | null; values?: Record<string, string> | null; retry?: boolean; hinted?: boolean; hints?: number; placement?: number; seconds?: number | null; bugs?: string[] }
export interface AssessmentEvent extends Sent { kind: "assessment"; concept: string; grade: Grade; by?: "self" | "teacher" | "tests" }
export interface ReadingEvent extends Sent { kind: "reading"; page: string; seconds?: number }
export interface ObservationEvent extends Sent { kind: "observation"; network: string; findings: Record<string, string> }
export interface GoalEvent extends Sent { kind: "goal"; concepts?: string[]; name?: string | null }
export interface InterestEvent extends Sent { kind: "interest"; concept: string; amount?: number }
export interface BackgroundEvent extends Sent { kind: "background"; answers: Record<string, string>; stereotype?: string }
export interface ContextEvent extends Sent { kind: "context"; device?: Device; language?: string; place?: string }
export interface PreferenceEvent extends Sent { kind: "preference"; navigation: Navigation }
export interface DisputeEvent extends Sent { kind: "dispute"; concept: string; knows?: boolean }
export interface PlacementEndEvent extends Sent { kind: "placement-end"; placement: number }
export interface RegradeEvent extends Sent { kind: "regrade"; answer: string; item: string; was: number; score: number; version?: number; confirmed?: boolean }
export interface EnrolmentEvent extends Sent { kind: "enrolment"; experiment: string; arm: string }
export type Event = AnswerEvent | AssessmentEvent | ReadingEvent | ObservationEvent | GoalEvent | InterestEvent | BackgroundEvent | ContextEvent | PreferenceEvent | DisputeEvent | PlacementEndEvent | RegradeEvent | EnrolmentEvent;
/** An event as the log holds it, without the fields that have their default. */
export type Logged<E extends Event = Event> = E & { kind: string; id: string; at: number };

export interface Token { token: string; expires: number }
export interface Observed { answers: number; score: number; self_assessed: Grade | null; teacher_assessed: Grade | null; tests_assessed: Grade | null; read: boolean }
export interface Belief { concept: string; mastery: number; status: Status; grades: Grades; value: number; certainty: number; due: boolean; next_review: string | null; stuck: boolean; claimed: boolean; likely: boolean; observed: Observed; inferred_from: string | null; reason: string }
export interface Task { item: string; concept: string; difficulty: number; chance: number; reason: string }
export interface Step { concept: string; page: string | null; status: Status; reason: string }
export interface ProjectFit { project: string; distance: number; fitness: number; interest: number; score: number; reason: string }
export interface Placement { number: number; asked: number; next_item: string | null; known: string[]; ready: string[]; likely: string[]; reason: string }
export interface Decision { action: string; utilities: Record<string, number> }

export interface AssumedGoal { name: string | null; title: string; concepts: string[]; probability: number; chosen: boolean; reason: string }
export interface Tasks { items: Task[] }
export interface Profile { known: number; learning: number; due: number; progress: number; level: Grade; interests: Record<string, number>; goals: Record<string, number>; goal: AssumedGoal | null; introduced: boolean; answers: Record<string, string>; stereotypes: Record<string, number>; stereotype: string | null; navigation: Navigation; device: Device; language: string; place: string; attributes: Record<string, number | Record<string, number>> }
export interface Path { steps: Step[]; position: number | null; previous: Step | null; next: Step | null }
export interface Fragment { page: string; anchor: string; kind: "page" | "explain" | "detail"; title: string; reason: string }
export interface Moment { at: number; grades: Grades; mastery: number; value: number; certainty: number }
export interface Check { concept: string; outcome: "open" | "proved" | "not-proved"; asked: number; right: number; task: Task | null; reason: string }
export interface Diagnosis { misconception: string; title: string; feedback: string; page: string | null; probability: number; shown: number; status: "slip" | "suspected" | "diagnosed" | "gone"; reason: string }

export interface Option { value: string; html: string }
export interface Part { label: string; kind: string; options: Option[] }
export interface Question { item: string; difficulty: number | null; seed: number | null; fingerprint: string; kind: string; html: string; text: string; options: Option[]; parts: Part[]; code: Code | null }
export interface Verdict { passed: boolean | null; hidden: boolean; name: string; call: string; input: string; expected: string; got: string; error: string; advice: string }
export interface Code { starter: string; files: Record<string, string>; tests: Verdict[] }
export interface Example { source: string; item: string | null; page: string | null }
export interface Output { screen: string; error: string; advice: string; waiting: boolean; queued: boolean }
export interface Solution { response: string | string[]; answer: string; html: string }
/** A null score means that the response could not be read, and nothing was recorded. */
export interface Result { score: number | null; message: string; reading: string; feedback: string; part_scores: number[]; tests: Verdict[]; hints: string[]; solution: Solution | null; diagnoses: Diagnosis[]; event: Logged<AnswerEvent> | null; question: Question | null }

export interface CourseSummary { id: string; title: string; description: string; language: string }
export interface Concept { title: string; description: string; requires: string[]; part_of: string[] }
export interface Item { concepts: string[]; difficulty: number | null; presentable: boolean; adjustable: boolean }
export interface Page { title: string; teaches: string[] }
export interface Project { title: string; concepts: Record<string, number>; body: string }
export interface Described { title: string; description: string }
export interface Goal extends Described { concepts: string[]; subgoals: string[] }
export interface Reply { text: string }
export interface Enquiry { ask: string; options: Record<string, Reply> }
/** As in course.yaml. */
export type Fields = Record<string, unknown>;
export interface Fault { file: string; line: number | null; severity: "error" | "warning"; message: string }
export interface Saved { version: number; changed: boolean; regraded: number; undecided: number; warnings: Fault[] }
export interface Outline extends CourseSummary { concepts: Record<string, Concept>; items: Record<string, Item>; pages: Record<string, Page>; projects: Record<string, Project>; goals: Record<string, Goal>; stereotypes: Record<string, Described>; questionnaire: Record<string, Enquiry> }
