// Conveniences only: every page works without them.

document.querySelector("[data-print]")?.addEventListener("click", () => print());

/** An overview that was served before the latest work was counted replaces itself. */
async function catchUp(link) {
  link.textContent = link.dataset.latest;
  const response = await fetch(link.href);
  const fetched = new DOMParser().parseFromString(await response.text(), "text/html");
  const overview = fetched.getElementById("overview");
  if (overview) document.getElementById("overview").replaceWith(overview);
}
document.querySelectorAll("[data-latest]").forEach(catchUp);
