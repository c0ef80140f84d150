// Conveniences only: every page works without them, and the server keeps a quiz's time.

const zone = document.querySelector("[data-guess-zone] select");
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone?.value === "UTC" && [...zone.options].some((option) => option.value === ownZone)) zone.value = ownZone;

for (const input of document.querySelectorAll("[data-filter]")) {
  input.hidden = false;
  input.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  input.addEventListener("input", () => {
    for (const label of input.nextElementSibling.children) {
      label.hidden = !label.firstElementChild.checked && !label.textContent.toLowerCase().includes(input.value.toLowerCase());
    }
  });
}

for (const timer of document.querySelectorAll("[data-seconds-left]")) {
  const end = Date.now() + 1000 * timer.dataset.secondsLeft;
  (function tick() {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    timer.textContent = timer.dataset.left.replace("0:00", `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    setTimeout(left ? tick : () => location.reload(), 1000);
  })();
}

// An answer is saved as it is given. One request at a time, so that the latest is saved last.
for (const form of document.querySelectorAll("[data-autosave]")) {
  const status = form.querySelector("[role=status]");
  let timer, saving = null;
  async function save() {
    const body = new FormData(form);
    body.set("auto", "1");
    const headers = { "X-CSRFToken": body.get("csrfmiddlewaretoken") };
    const response = await fetch(form.action, { method: "POST", headers, body, redirect: "manual" }).catch(() => null);
    if (response?.status === 204) status.textContent = form.dataset.saved;
    else status.textContent = response?.status === 422 ? await response.text() : form.dataset.unsaved;
  }
  form.addEventListener("input", () => {
    clearTimeout(timer);
    status.textContent = "";
    timer = setTimeout(() => {
      const mine = (saving = Promise.resolve(saving).then(save).then(() => saving === mine && (saving = null)));
    }, 400);
  });
  form.addEventListener("submit", (event) => {
    clearTimeout(timer);
    if (!saving) return;
    event.preventDefault();
    saving.then(() => form.requestSubmit(event.submitter));
  });
}
