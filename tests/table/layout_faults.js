// What is wrong with the page's layout, in sentences. Text may be cut short only by an ellipsis.
async () => {
  await document.fonts.ready;
  const TAP = 44;
  const SLACK = 1.5;
  const faults = new Set();
  const width = document.documentElement.clientWidth;
  const named = (element) => `<${element.localName} class="${element.getAttribute("class") ?? ""}">`;
  const shown = (element) => element.checkVisibility() && !element.closest(".unseen, [aria-hidden=true], noscript");
  if (document.documentElement.scrollWidth > width) faults.add("the page scrolls sideways");

  for (const control of document.querySelectorAll("button, a[href], input, select, textarea, summary")) {
    if (!shown(control)) continue;
    const name = control.getAttribute("aria-label") || control.labels?.[0]?.textContent || control.textContent.trim();
    if (!name) faults.add(`${named(control)} has no name`);
    const { offsetWidth: across, offsetHeight: down } = control;
    if (Math.min(across, down) < TAP) faults.add(`"${name}" is only ${across} by ${down}`);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.trim() || !shown(text.parentElement) || text.parentElement.closest("svg, textarea")) continue;
    const range = document.createRange();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const leading = parseFloat(getComputedStyle(text.parentElement).fontSize) / 4;
    for (let holder = text.parentElement; holder; holder = holder.parentElement) {
      const style = getComputedStyle(holder);
      if (style.textOverflow === "ellipsis" || /auto|scroll/.test(style.overflow)) break;
      if (style.overflow === "visible" && style.clipPath === "none" && !holder.matches("button, body")) continue;
      const edge = holder.getBoundingClientRect();
      const across = Math.max(edge.left - box.left, box.right - edge.right);
      const down = holder === document.body ? 0 : Math.max(edge.top - box.top, box.bottom - edge.bottom) - leading;
      if (Math.max(across, down) > SLACK) faults.add(`"${text.data}" does not fit in ${named(holder)}`);
      if (style.position === "fixed") break;
    }
  }
  return [...faults];
}
