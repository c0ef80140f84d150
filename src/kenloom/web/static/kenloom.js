// Conveniences only: every page works without them.

/** After a pause in typing, fetch `address()` and `show` it, unless more was typed meanwhile. */
function whileTyping(input, address, show) {
  let timer, request;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    request?.abort();
    timer = setTimeout(async () => {
      request = new AbortController();
      try {
        const response = await fetch(address(), { signal: request.signal });
        if (response.ok && !response.redirected) show(await response.text(), response.url);
      } catch {
        // Superseded or offline. Sending the form still works.
      }
    }, 120);
  });
}

for (const input of document.querySelectorAll("[data-preview]")) {
  const reading = input.form.querySelector(".reading-of");
  const address = () => `${input.dataset.preview}&text=${encodeURIComponent(input.value)}`;
  whileTyping(input, address, (html) => (reading.innerHTML = html));
  input.setSelectionRange(input.value.length, input.value.length);
}

for (const form of document.querySelectorAll("form[data-live]")) {
  const address = () => `${new URL(form.action).pathname}?${new URLSearchParams(new FormData(form))}`;
  whileTyping(form.elements.q, address, (html, url) => {
    const fetched = new DOMParser().parseFromString(html, "text/html");
    document.getElementById("results").replaceWith(fetched.getElementById("results"));
    history.replaceState(null, "", url);
  });
}

// A map wider than the screen opens on the part that matters.
for (const frame of document.querySelectorAll(".drawing")) {
  const box = frame.querySelector(".centre") ?? frame.querySelector(".box.ready");
  const middle = (element) => element.getBoundingClientRect().x + element.getBoundingClientRect().width / 2;
  if (box) frame.scrollLeft = middle(box) - middle(frame);
}

// Safari scrolls a box by keyboard only if the box can take the focus.
const scrollers = new ResizeObserver((boxes) => {
  for (const { target } of boxes) {
    const overflows = target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight;
    if (overflows && /auto/.test(getComputedStyle(target).overflow)) target.tabIndex = 0;
  }
});
for (const box of document.querySelectorAll("pre, table, math[display=block], .prose > p, .sample, .arms, .proof")) scrollers.observe(box);

// The question or scaffold that the address points at is where the next keystroke belongs.
function focusAnswer() {
  const target = document.getElementById(location.hash.slice(1));
  target?.querySelector(":scope > .question [name=response]:enabled")?.focus();
}
// Browsers ignore `autofocus` in another site's frame, such as an LMS's.
if (window !== top && !location.hash) document.querySelector("[autofocus]")?.focus();
addEventListener("pageshow", focusAnswer);
addEventListener("hashchange", focusAnswer);

// The next question can load between the two clicks of a double click, and must not take the second.
document.querySelector(".task")?.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
});

// A long question would leave its verdict below a phone's screen, as if Check had done nothing.
addEventListener("load", () => {
  if (location.hash) return;
  const told = document.querySelectorAll(".task > .question .verdict, .task > .verdict");
  [...told].at(-1)?.scrollIntoView({ block: "nearest" });
});
