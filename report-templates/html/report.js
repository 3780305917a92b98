// The page reads fully without this. It adds filters and copy buttons, and opens what a link points to.

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} selector @param {boolean} open */
function setOpen(selector, open) {
  for (const details of all(selector)) details.toggleAttribute("open", open);
}

/** @param {HTMLElement} block */
function addCopyButton(block) {
  const { copy = "", copied = "" } = document.body.dataset;
  const code = /** @type {HTMLElement} */ (block.querySelector("code"));
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: copy });
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      button.textContent = copied;
      setTimeout(() => (button.textContent = copy), 1500);
    } catch {
      // A ticket system's preview may deny the clipboard. Selected text can still be copied by hand.
      getSelection()?.selectAllChildren(code);
    }
  });
  block.append(button);
}

/** @param {HTMLElement} bar */
function addFilters(bar) {
  /** @param {string} name */
  const control = (name) => /** @type {HTMLInputElement} */ (bar.querySelector(`[name=${name}]`));
  const cards = all(".card").map((element) => ({
    element,
    text: (element.textContent ?? "").toLowerCase(),
    namespaces: (element.dataset.namespaces ?? "").split(" ").filter(Boolean),
  }));
  const namespaces = [...new Set(cards.flatMap((card) => card.namespaces))].sort();
  control("namespace").append(...namespaces.map((name) => new Option(name)));

  bar.addEventListener("input", () => {
    const words = control("text").value.toLowerCase().split(/\s+/);
    const [namespace, severity] = [control("namespace").value, control("severity").value];
    for (const card of cards) {
      card.element.hidden = !(
        (!namespace || card.namespaces.includes(namespace)) &&
        (!severity || card.element.dataset.severity === severity) &&
        words.every((word) => card.text.includes(word))
      );
    }
    for (const row of all("tr[data-finding]")) {
      row.hidden = document.getElementById(`finding-${row.dataset.finding}`)?.hidden ?? false;
    }
    const shown = cards.filter((card) => !card.element.hidden).length;
    all(".filters output")[0].textContent = shown < cards.length ? `${shown} / ${cards.length}` : "";
  });

  control("expand").addEventListener("click", () => {
    const open = control("expand").getAttribute("aria-pressed") !== "true";
    control("expand").setAttribute("aria-pressed", String(open));
    setOpen("details.card", open);
  });
  bar.hidden = false;
}

/** @param {string} hash */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) Object.assign(target, { open: true, hidden: false });
}

all(".filters").forEach(addFilters);
all(".command").forEach(addCopyButton);
for (const link of all("a[href^='#']")) link.addEventListener("click", () => reveal(link.getAttribute("href") ?? ""));
addEventListener("hashchange", () => reveal(location.hash));
addEventListener("beforeprint", () => setOpen("details", true));
if (location.hash) reveal(location.hash);
