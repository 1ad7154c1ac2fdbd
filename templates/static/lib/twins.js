/* The links to this page in the site's other languages keep the reader's position and anchor. */

export function keepPlaceInTwinLinks() {
  const links = [...document.querySelectorAll("a.twin")];
  const update = () => {
    for (const link of links) {
      if (link instanceof HTMLAnchorElement) {
        link.search = location.search;
        link.hash = location.hash;
      }
    }
  };
  update();
  document.addEventListener("addressdrawn", update);
  addEventListener("hashchange", update);
  // `addressdrawn` comes only after drawing, so a click during a long computation updates too.
  for (const link of links) link.addEventListener("click", update);
}
