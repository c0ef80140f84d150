// Conveniences only: every page works without them, but for adding a picture.

/** With the token in a header, a request is not taken for a form that must act only once. */
function post(form, address, body, signal) {
  body.delete("csrfmiddlewaretoken");
  body.delete("draft");
  return fetch(address, { method: "POST", body, signal, headers: { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value } });
}

// A list always ends in an empty row.
for (const table of document.querySelectorAll(".table")) {
  const empty = table.lastElementChild.cloneNode(true);
  table.addEventListener("input", ({ target }) => {
    if (!table.lastElementChild.contains(target)) return;
    const row = table.appendChild(empty.cloneNode(true));
    const number = table.querySelectorAll(".row:not([aria-hidden])").length;
    for (const field of row.querySelectorAll("[aria-label]")) field.ariaLabel = field.ariaLabel.replace(/\d+$/, number);
  });
}

for (const form of document.querySelectorAll("#editing")) {
  let timer, request;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    request?.abort();
    timer = setTimeout(async () => {
      request = new AbortController();
      const body = new URLSearchParams(new FormData(form));
      body.set("action", "refresh");
      try {
        const response = await post(form, location.href, body, request.signal);
        if (response.ok && !response.redirected) document.getElementById("preview").innerHTML = await response.text();
      } catch {
        // Superseded or offline. Saving still says what is wrong.
      }
    }, 250);
  });
}

// Enter goes on to the next answer, and saves after the last. A click on an option types its letter.
const answers = [...document.querySelectorAll("#answers [name=answer]")];
answers.forEach((box, at) => {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !answers[at + 1]) return;
    event.preventDefault();
    answers[at + 1].focus();
  });
  box.closest(".draft").querySelectorAll(".lettered-options > li").forEach((option, place) => {
    option.addEventListener("click", () => {
      box.value = String.fromCharCode(97 + place);
      box.dispatchEvent(new Event("input", { bubbles: true }));
      box.focus();
    });
  });
});

for (const picker of document.querySelectorAll("[data-picture]")) {
  picker.parentElement.hidden = false;
  picker.addEventListener("change", async () => {
    const body = new FormData();
    body.set("file", picker.files[0]);
    picker.value = "";
    const { address, detail } = await post(picker.form, picker.dataset.picture, body)
      .then((response) => (response.redirected ? { detail: picker.dataset.signedOut } : response.json()))
      .catch(() => ({ detail: picker.dataset.failed }));
    if (!address) return alert(detail);
    const text = document.getElementById(picker.dataset.into);
    const [start, words] = [text.selectionEnd, picker.dataset.describe];
    text.setRangeText(`![${words}](${address})`, start, start);
    text.focus();
    text.setSelectionRange(start + 2, start + 2 + words.length);
    text.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

// Pressing one of the question's numbers gives it a name, and a range around it.
for (const offer of document.querySelectorAll("#numbers")) {
  const { prompt } = offer.closest("form").elements;
  // A formula, a blank, an address or a tag is matched whole, so that its digits are passed over.
  const numbersIn = (text) => [...text.matchAll(/@\{[^}]*\}|\[\[\w+\]\]|\]\([^)]*\)|<[a-z][^>]*>|&#\w+;|([1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+(?:[.,]\d+)?)/g)].filter((found) => found[1]);
  const type = (field, value) => {
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const put = (field, places, name) => type(field, places.reduceRight((text, { index, 1: digits }) => `${text.slice(0, index)}@{${name}}${text.slice(index + digits.length)}`, field.value));
  const vary = (found) => {
    const names = [...prompt.form.querySelectorAll("[name=vary-name]")];
    const taken = [...names.map((field) => field.value), ...prompt.form.elements.rows.value.split("\n")[0].split(/\W+/)];
    const name = [..."abcdfghjkmnpqrstuvw"].find((letter) => !taken.includes(letter)) ?? `n${names.length}`;
    const same = (text) => numbersIn(text).filter((other) => other[1] === found[1]);
    const plain = found[1].replace(/,(?=\d{3}(?!\d))/g, "").replace(",", ".");
    const places = plain.split(".")[1]?.length ?? 0;
    // A price keeps its two places.
    const shown = places > 1 ? `${name}:.${places}f` : name;
    // The hints and the solution follow, unless the question has that number twice.
    if (same(prompt.value).length === 1) for (const field of prompt.form.querySelectorAll("[name=hints-text], #solution")) if (same(field.value).length) put(field, same(field.value), shown);
    put(prompt, [found], shown);
    const units = Math.round(plain * 10 ** places);
    const [low, high] = [Math.max(Math.min(units, 2), Math.ceil(units / 2)), Math.max(9, 2 * units)].map((end) => (end / 10 ** places).toFixed(places));
    const values = names.at(-1).parentElement.querySelector("[name=vary-values]");
    type(names.at(-1), name);
    type(values, `${low} to ${high}`);
    document.getElementById("varying").open = true;
    values.focus();
  };
  const show = () => {
    const buttons = numbersIn(prompt.value).slice(0, 12).map((found) => Object.assign(document.createElement("button"), { type: "button", className: "button small", textContent: found[1], ariaLabel: offer.dataset.label.replace("{number}", found[1]), onclick: () => vary(found) }));
    offer.replaceChildren(offer.firstElementChild, ...buttons);
    offer.hidden = !buttons.length;
  };
  prompt.addEventListener("input", show);
  show();
}

// The server knows only its own time zone. The browser's own variant of the page's language comes first.
const { lang } = document.documentElement;
const locales = [...navigator.languages.filter((code) => code.split("-")[0] === lang), lang];
for (const time of document.querySelectorAll("time[datetime]")) {
  time.textContent = new Date(time.dateTime).toLocaleString(locales, { dateStyle: "medium", timeStyle: "short" });
}
