// What outlasts a reload. A browser may forbid storage, and then it lasts as long as the page.

const held = new Map();

export function recall(name) {
  try {
    return held.get(name) ?? localStorage.getItem(`rangeband.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(name, value) {
  held.set(name, value);
  try {
    localStorage.setItem(`rangeband.${name}`, value);
  } catch {
    // It is still held.
  }
}
