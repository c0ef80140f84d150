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

for (const picker of document.querySelectorAll("[data-picture]")) {
  picker.parentElement.hidden = false;
  picker.addEventListener("change", async () => {
    const body = new FormData();
    body.set("file", picker.files[0]);
    picker.value = "";
    const { address, detail } = await post(picker.form, picker.dataset.picture, body)
      .then((response) => response.json())
      .catch(() => ({ detail: "The picture could not be sent." }));
    if (!address) return alert(detail);
    const text = document.getElementById(picker.dataset.into);
    const [start, words] = [text.selectionEnd, "Say what the picture shows"];
    text.setRangeText(`![${words}](${address})`, start, start);
    text.focus();
    text.setSelectionRange(start + 2, start + 2 + words.length);
    text.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
