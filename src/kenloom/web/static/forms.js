// Keeps what is typed into any form until the server says that it was saved (common/unsaved.py).
// Drafts stay in this tab, for one account. They go when it signs out here, or another signs in.

const STORE = "kenloom-drafts";
const { account, saved, draftUnsaved, draftLost, draftDiscard } = document.body.dataset;
const here = location.pathname + location.search;
const drafts = account ? storedDrafts() : {};
let stored = false; // Whether the browser took the latest drafts.
let exit = null; // The form or link by which this page is being left for another of ours.

function storedDrafts() {
  try {
    const found = JSON.parse(sessionStorage.getItem(STORE));
    const own = found?.account === account ? Object.entries(found.drafts) : [];
    return Object.fromEntries(own.filter(([, draft]) => !saved.includes(draft.id)));
  } catch {
    return {}; // A browser may refuse a frame its storage.
  }
}

function store() {
  try {
    sessionStorage.setItem(STORE, JSON.stringify({ account, drafts }));
    stored = true;
  } catch {
    stored = false;
  }
}

const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const isHidden = (field) => field.type === "hidden";

/** A tick that is required confirms something, and so must be made afresh. */
const isKept = (field) =>
  field.matches("input[name], textarea[name], select[name]") &&
  !field.matches(":disabled, [type=file], [type=checkbox][required], [name=csrfmiddlewaretoken], [name=draft]");

const keptFields = (form) => [...form.elements].filter(isKept);
const shownFields = (form) => keptFields(form).filter((field) => !isHidden(field));

function valuesOf(fields) {
  const values = {};
  for (const field of fields) {
    values[field.name] ??= [];
    if (field.checked || !isTick(field)) values[field.name].push(field.value);
  }
  return values;
}

const shownText = (form) => JSON.stringify(valuesOf(shownFields(form)));

/** The same whenever the page is drawn, even if other forms have come or gone. */
function nameOf(form) {
  const { pathname, search } = new URL(form.getAttribute("action") ?? "", location);
  const [first] = shownFields(form);
  return [pathname + search, form.getAttribute("id"), first.id || first.ariaLabel || first.name].join(" ");
}

/** Hidden fields are kept too: a draft of an old version must not pass for the current one. */
function draftOf(form) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const typed = shownFields(form).filter((field) => field.type.startsWith("text") && field.value);
  const text = typed.map((field) => field.value).join("\n\n");
  return { id, page: here, values: valuesOf(keptFields(form)), shown: shownText(form), text };
}

function fill(form, { values }) {
  const left = structuredClone(values);
  // The list is live, so it takes in the rows that another script adds on input.
  for (const field of form.elements) {
    const wanted = isKept(field) && left[field.name];
    if (!wanted) continue;
    const [before, property] = isTick(field) ? [field.checked, "checked"] : [field.value, "value"];
    field[property] = isTick(field) ? wanted.includes(field.value) : (wanted.shift() ?? before);
    if (field[property] !== before) field.closest("details")?.setAttribute("open", "");
    if (field[property] !== before || wanted.length) field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function notice(name, words) {
  const element = Object.assign(document.createElement("div"), { className: "notice warning draft", role: "status" });
  const discard = Object.assign(document.createElement("a"), { href: here, textContent: draftDiscard });
  discard.addEventListener("click", () => (delete drafts[name], store()));
  element.append(words, " ", discard);
  return element;
}

function keepDraft(form) {
  const name = nameOf(form);
  const asDrawn = form.cloneNode(true);
  asDrawn.reset();
  const untouched = drafts[name] ? null : shownText(asDrawn);
  form.setAttribute("autocomplete", "off"); // Or Back would offer what was saved to be saved again.
  if (drafts[name] && drafts[name].shown !== shownText(form)) {
    fill(form, drafts[name]);
    form.before(notice(name, draftUnsaved));
  }
  function update() {
    if (shownText(form) === untouched) delete drafts[name];
    else drafts[name] = draftOf(form);
    store();
  }
  if (!drafts[name]) update(); // On a slow network, typing can begin before this script does.
  form.addEventListener("input", update);
  form.addEventListener("formdata", ({ formData }) => drafts[name] && formData.set("draft", drafts[name].id));
  form.addEventListener("submit", () => drafts[name] && ((drafts[name].sent = true), store()));
  addEventListener("beforeunload", (event) => {
    const isSafe = exit === form || (exit && stored);
    if (drafts[name] && form.querySelector("textarea") && !isSafe) event.preventDefault();
  });
  return name;
}

/** A form can be gone by the time that it is sent, if someone deleted what it was about. */
function showOrphans(names) {
  if (!document.querySelector(".door, .refusal")) return; // Not an error page, so it may be saved.
  for (const [name, { page, sent, text }] of Object.entries(drafts)) {
    if (page !== here || !sent || !text || names.includes(name)) continue;
    const element = notice(name, draftLost);
    element.append(Object.assign(document.createElement("pre"), { textContent: text }));
    document.querySelector("main").append(element);
  }
}

// By now, other scripts are listening for input.
addEventListener("DOMContentLoaded", () => {
  if (!account) return;
  store();
  const forms = document.querySelectorAll("form[method=post]:not(#preview *, :has([type=password]))");
  showOrphans([...forms].filter((form) => shownFields(form).length).map(keepDraft));
  document.querySelector("#sign-out")?.addEventListener("submit", () => sessionStorage.removeItem(STORE));
});
addEventListener("submit", ({ target }) => (exit = target));
addEventListener("click", ({ target }) => {
  const link = target.closest("a"); // Any other click may be the second of a double click.
  if (link) exit = link.origin === location.origin ? link : null;
});
addEventListener("input", () => (exit = null));

// A slow form says what it is doing.
for (const form of document.querySelectorAll("form[data-busy]:has(button)")) {
  const button = form.querySelector("button");
  const idle = button.textContent;
  form.addEventListener("submit", () => Object.assign(button, { disabled: true, textContent: form.dataset.busy }));
  addEventListener("pageshow", () => Object.assign(button, { disabled: false, textContent: idle }));
}
