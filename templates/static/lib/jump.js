/*
 * The box in every page's header. Heaps go straight to their page. All else needs `search.js` and
 * the site's index, which are loaded only when the box is used, so that a page stays light.
 */
import { byId } from "./dom.js";
import { addressOf, gameLinks } from "./links.js";
import { foldWidth, readHeaps } from "./numerals.js";

/**
 * The heaps if the text is a position, or else null. Braces hold a rule, as in {1,3,4}, and a
 * code such as 0.1e1 is no number here.
 * @param {string} text
 */
export function positionIn(text) {
  if (/^\s*(\{|0?\.)/.test(foldWidth(text))) return null;
  try {
    const heaps = readHeaps(text);
    return heaps.length > 0 ? heaps : null;
  } catch {
    return null;
  }
}

/** Whether the page's misère switch is on. It applies to heaps typed into the box too. */
export function isMiserePage() {
  return document.querySelector("#misere:checked") !== null;
}

function jumpBox() {
  const form = byId("jump", HTMLFormElement);
  return { form, input: /** @type {HTMLInputElement} */ (form.elements.namedItem("heaps")) };
}

/** @param {string} src */
function loadScript(src = "") {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** Without this, the form still leads to the lookup of the page's game. */
export function enableJumpBox() {
  const { form, input } = jumpBox();
  const links = gameLinks(form.dataset.folder, Number(form.dataset.heaps));

  /** @type {Promise<boolean> | null} */
  let loading = null;
  async function load() {
    try {
      await loadScript(form.dataset.index);
      await loadScript(form.dataset.search);
      return true;
    } catch {
      loading = null; // The next use tries again.
      return false;
    }
  }
  function searchIsReady() {
    loading ??= load();
    return loading;
  }

  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-expanded", "false");
  input.addEventListener("focus", searchIsReady);
  if (document.activeElement === input) searchIsReady();

  // On the document, so that a page's own listener on the form comes first.
  document.addEventListener("submit", async (event) => {
    if (event.target !== form || event.defaultPrevented) return;
    event.preventDefault();
    const heaps = positionIn(input.value);
    if (heaps) location.assign(addressOf(links, heaps, { misere: isMiserePage() }));
    else if (await searchIsReady()) form.dispatchEvent(new Event("find"));
    else form.submit();
  });
}

/**
 * Lets a page whose game is not the header's, such as the calculator, answer for heaps itself.
 * @param {string} label Says what the heaps then mean.
 * @param {(text: string) => void} answer
 */
export function answerJumpBox(label, answer) {
  const { form, input } = jumpBox();
  form.dataset.game = label;
  form.addEventListener("submit", (event) => {
    if (!positionIn(input.value)) return;
    event.preventDefault();
    answer(input.value);
  });
}

/**
 * Tells the box which rule its heaps are played under, if that is no game of the site.
 * @param {string} spelling
 */
export function setJumpRule(spelling) {
  jumpBox().form.dataset.rule = spelling;
}
