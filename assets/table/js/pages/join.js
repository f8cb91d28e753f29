import { page } from "../parts/page.js";

export function render(app) {
  return page(app, { note: "join" });
}
