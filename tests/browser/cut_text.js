// The text that a box hides, or that runs out of its own box or off the side of the screen.
async () => {
  await new Promise(requestAnimationFrame); // fit.js sizes what was just drawn in the next frame.
  const OWN_BOX = "button, .seat, .tag, .result, .track li, td, th";
  const isCut = (node) => {
    const parent = node.parentElement;
    if (!node.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) return false;
    if (parent.closest("option")) return false;
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    // A font's box is taller than its letters.
    const slack = 0.35 * Number.parseFloat(getComputedStyle(parent).fontSize);
    let [spills, scrolls] = [false, false];
    for (let box = parent; box !== document.body; box = box.parentElement) {
      const { clipPath, overflowY } = getComputedStyle(box);
      if (clipPath !== "none") return false; // It is there for screen readers alone.
      if (overflowY === "visible" && !box.matches(OWN_BOX)) continue;
      // A row may scroll sideways, but only with an arrow beside it that says so.
      const next = box.nextElementSibling;
      if (next?.matches(".onward") && next.checkVisibility()) return spills;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      scrolls ||= overflowY === "auto";
      spills ||= text.left < left - 1 || text.right > right + 1;
      spills ||= !scrolls && (text.top < top - slack || text.bottom > bottom + slack);
    }
    return spills || text.left < -1 || text.right > innerWidth + 1;
  };
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) if (isCut(walker.currentNode)) found.push(walker.currentNode.data.trim());
  return found;
};
