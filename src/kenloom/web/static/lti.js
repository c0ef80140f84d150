// In a frame, a launch proves which browser began it, even if that browser keeps no cookie there.

const PATIENCE = 5000;
const ASK_AGAIN_AFTER = 250;

/** The platform's reply, or nothing if it keeps no values for tools or stays silent. */
function askPlatform({ note, storage, keeper }, subject, more) {
  if (!storage) return;
  const id = crypto.randomUUID();
  let asking;
  return new Promise((resolve) => {
    addEventListener("message", ({ origin, data }) => {
      const ours = origin === keeper && data?.message_id === id;
      if (ours && data.subject === `${subject}.response`) resolve(data.error ? undefined : data);
    });
    setTimeout(resolve, PATIENCE);
    const frame = storage === "_parent" ? parent : parent.frames[storage];
    const ask = () => frame.postMessage({ subject, message_id: id, key: note, ...more }, keeper);
    ask();
    // The platform's frame may still be loading, and then it misses a message.
    asking = setInterval(ask, ASK_AGAIN_AFTER);
  }).finally(() => clearInterval(asking));
}

/** A browser may refuse a frame its storage, and the platform's frame may be missing. */
async function attempt(action) {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

async function begin(page) {
  const { note, proof, onward } = page.dataset;
  const cookie = `${note}=${proof}; Max-Age=600; Path=/lti/; Secure; SameSite=None; Partitioned`;
  // The cookie comes first, since the server also learns from it whether a visit can work here.
  const kept =
    (await attempt(() => ((document.cookie = cookie), document.cookie.includes(proof)))) ||
    (await attempt(() => askPlatform(page.dataset, "lti.put_data", { value: proof }))) ||
    (await attempt(() => (sessionStorage.setItem(note, proof), true)));
  // A platform's hint may work only once, so it is not spent on a launch that cannot finish.
  if (kept) location.replace(onward);
  else page.classList.add("stuck");
}

async function finish(form) {
  const { note } = form.dataset;
  if (note && !(await attempt(() => document.cookie.includes(note)))) {
    form.elements.proof.value =
      (await attempt(() => sessionStorage.getItem(note))) ||
      (await attempt(() => askPlatform(form.dataset, "lti.get_data")))?.value ||
      "";
  }
  form.submit();
}

for (const page of document.querySelectorAll("#login")) begin(page);
for (const form of document.querySelectorAll("#return, #chosen")) finish(form);
// The platform closes its registration frame on this message, which holds nothing private.
if (document.getElementById("registered")) (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
