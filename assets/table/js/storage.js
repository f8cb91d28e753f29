// What outlasts a reload. A browser may forbid storage, and then it lasts as long as the page.

/** Shared by all of the browser's tabs, or this tab's alone. */
export const [SHARED, THIS_TAB] = ["localStorage", "sessionStorage"];
const held = new Map();

export function recall(name, store = SHARED) {
  try {
    return held.get(name) ?? window[store].getItem(`rangeband.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(name, value, store = SHARED) {
  held.set(name, value);
  try {
    window[store].setItem(`rangeband.${name}`, value);
  } catch {
    // It is still held.
  }
}

/** Where this tab keeps its token. A browser's tabs are all one person, but for any that has been set apart. */
export function tokenName(code) {
  return `token.${code}${recall("apart", THIS_TAB)}`;
}

export function setTabApart() {
  remember("apart", `.${Date.now()}`, THIS_TAB);
}
