// The way in for others: the QR code, the address and the code. Its looks are in css/host.css.

import { h } from "../dom.js";
import { panel } from "./kit.js";

const QUIET_ZONE = 4;
const ONLY_THIS_COMPUTER = /^(localhost|127\.|\[::1\])/;

export function addressOf(url) {
  return new URL(url || location.href).host;
}

export function invitation({ url, qr }, code, warning) {
  const address = addressOf(url);
  return panel({ class: "invitation", "aria-label": "How to join" },
    qr.length > 0 && qrCode(qr),
    h("div", { class: "stack" },
      h("p", { class: "muted" }, "Scan it, or type this in a browser:"),
      h("p", { class: "key address" }, address),
      h("p", { class: "table-code" },
        h("span", { class: "muted" }, "then the code"),
        [...code].map((letter) => h("span", { class: "key" }, letter))),
      ONLY_THIS_COMPUTER.test(address) && h("p", { class: "hurt" }, "Only this computer can reach that address."),
      warning && h("p", { class: "hurt" }, warning)));
}

function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`));
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return h("svg", { class: "qr", viewBox, role: "img", "aria-label": "The QR code to join by" },
    h("path", { d: runs.join("") }));
}
