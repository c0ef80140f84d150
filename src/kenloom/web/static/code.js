// The editor and its Run button. Without them, a program is typed in a plain box and still checked.
import { createEditor, defaultKeymap, editHistory, editorCommands, indentSelectedLines, insertText } from "./prism-code-editor/editor.js";

const SECONDS_TO_RETRY = 1.5;
const words = document.getElementById("code-words").dataset;
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

function button(textContent, className, action) {
  const made = make("button", { type: "button", textContent, className });
  made.addEventListener("click", action);
  return made;
}

/** The form's own field stays, unseen, so that it is sent and forms.js keeps its draft. */
function editorFor(field, run) {
  const keymap = { ...defaultKeymap, "Mod+Enter": () => (run?.(), true) };
  const options = { language: "python", value: field.value, tabSize: 4 };
  const editor = createEditor(null, options, editorCommands(keymap, []), editHistory());
  editor.textarea.ariaLabel = `${field.ariaLabel}. ${words.tabHelp}`;
  editor.textarea.setAttribute("autocorrect", "off");
  editor.on("update", (value) => {
    if (field.value === value) return;
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  field.addEventListener("input", () => field.value !== editor.value && editor.setOptions({ value: field.value }));
  // The space below the last line belongs to the editor too.
  editor.container.addEventListener("click", () => editor.textarea.focus());
  field.hidden = true;
  field.after(editor.container, phoneKeys(editor));
  return editor;
}

/** What a phone's keyboard lacks or hides. */
function phoneKeys(editor) {
  const keys = make("div", { className: "code-keys" });
  keys.append(
    Object.assign(button("→", "", () => indentSelectedLines(editor)), { ariaLabel: words.indent }),
    Object.assign(button("←", "", () => indentSelectedLines(editor, true)), { ariaLabel: words.unindent }),
    ...[...':()[]"=_'].map((key) => button(key, "", () => insertText(editor, key))),
  );
  keys.addEventListener("mousedown", (event) => event.preventDefault()); // The keyboard stays up.
  return keys;
}

async function fetchRun(address, fields, output) {
  const headers = { "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value };
  try {
    for (;;) {
      const response = await fetch(address, { method: "POST", headers, body: new URLSearchParams(fields) });
      if (response.redirected || response.status === 403) return words.signedOut;
      if (response.status === 200 || response.status === 400) return await response.text();
      if (response.status !== 202) break;
      output.textContent = words.waiting;
      await new Promise((resume) => setTimeout(resume, SECONDS_TO_RETRY * 1000));
    }
  } catch {
    // Offline.
  }
  return words.notSent;
}

/** A program that asks for input is run again from the start with each line, and the same seed. */
function makeRunnable(program) {
  const field = program.querySelector("[data-code]");
  const output = make("div", { className: "output", role: "status" });
  const runButton = button(words.run, "button", start);
  const editor = editorFor(field, start);
  let running = false;

  function start() {
    const seed = Math.floor(Math.random() * 2 ** 31);
    run({ source: field.value, input: "", seed, files_given: program.dataset.files ?? "" });
  }

  async function run(fields) {
    if (running) return;
    [running, runButton.textContent] = [true, words.running];
    output.innerHTML = await fetchRun(program.dataset.run, fields, output);
    [running, runButton.textContent] = [false, words.run];
    if (program.dataset.example) {
      const line = make("code", { textContent: `print(${program.dataset.example})` });
      output.querySelector(".silent")?.append(` ${words.tryIt} `, line);
    }
    const line = output.querySelector("input");
    line?.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      run({ ...fields, input: `${fields.input}${line.value}\n` });
    });
    line?.focus();
  }

  const startOver = () => insertText(editor, field.dataset.starter, 0, editor.value.length, 0);
  const actions = program.querySelector(".actions");
  actions.prepend(runButton);
  if (field.dataset.starter) actions.append(button(words.startOver, "button small plain", startOver));
  actions.append(make("span", { className: "quiet shortcuts", textContent: words.shortcuts }));
  program.append(output);
  if ("focus" in field.dataset && matchMedia("(pointer: fine)").matches) editor.textarea.focus({ preventScroll: true });
  return { editor, start };
}

document.querySelectorAll(".program").forEach(makeRunnable);
for (const field of document.querySelectorAll("[data-code]:not([hidden])")) editorFor(field);

// After Check the page loads at its top, which may be far above the verdict.
if (!location.hash) document.querySelector(".question:has(.program) .verdict")?.scrollIntoView({ block: "center" });

for (const check of document.querySelectorAll("[data-queued]")) {
  const timer = setTimeout(() => check.click(), SECONDS_TO_RETRY * 1000);
  check.form.addEventListener("input", ({ isTrusted }) => isTrusted && clearTimeout(timer));
}

if (document.querySelector("[data-reload]")) {
  const timer = setTimeout(() => location.reload(), 2 * SECONDS_TO_RETRY * 1000);
  addEventListener("input", () => clearTimeout(timer));
}

// A page's example becomes an editor, and its output takes the place of the one that was written.
for (const code of document.querySelectorAll("[data-examples] pre > .language-python")) {
  const [sample, example] = [code.parentElement, make("div", { className: "example" })];
  const written = sample.nextElementSibling;
  sample.replaceWith(example);
  example.append(sample, button(words.editAndRun, "button small", () => {
    const field = make("textarea", { value: code.textContent.trimEnd(), ariaLabel: words.example });
    Object.assign(field.dataset, { code: "", starter: field.value, focus: "" });
    example.className = "program";
    example.dataset.run = example.closest("[data-examples]").dataset.examples;
    example.replaceChildren(field, make("div", { className: "actions" }));
    if (written?.matches("pre:has(.go)")) written.hidden = true;
    makeRunnable(example).start();
  }));
}
