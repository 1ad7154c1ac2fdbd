/*
 * The reader's place on a page that scripts draw. The browser scrolls too early for such a page,
 * while it is still short and lacks its anchors.
 */
import { unfoldAnchor } from "./folds.js";

const storageKey = () => `place ${location.href}`;

/** Whether the page was reached by a reload, Back or Forward. */
export function wasRevisited() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type !== "navigate";
}

export function rememberPlace() {
  try {
    sessionStorage.setItem(storageKey(), `${scrollY}`);
  } catch {
    // Storage can be switched off. The page then scrolls only to its anchor.
  }
}

function rememberedPlace() {
  try {
    return sessionStorage.getItem(storageKey());
  } catch {
    return null;
  }
}

/**
 * Scrolls to where the reader left the page, or else to the address's anchor.
 * @param {boolean} isRevisit
 */
export function returnToPlace(isRevisit) {
  const target = unfoldAnchor();
  const place = isRevisit ? rememberedPlace() : null;
  if (place === null) target?.scrollIntoView();
  else scrollTo(0, Number(place));
}
