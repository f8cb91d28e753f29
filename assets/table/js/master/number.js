// A number between a stepper's buttons that can also be typed.

import { h } from "../dom.js";

/** `onchange` is given any whole number: the host says if it is out of range. */
export function typedNumber(app, label, value, onchange) {
  const onTyped = ({ target }) => {
    const typed = target.value.trim().replace("−", "-");
    target.value = value;
    if (/^[+-]?\d{1,12}$/.test(typed)) onchange(Number(typed));
    else if (typed) app.notify(`${label} must be a whole number.`);
  };
  return h("input", {
    class: ["typed", { long: String(value).length > 5 }],
    "aria-label": label,
    inputmode: "numeric",
    enterkeyhint: "done",
    autocomplete: "off",
    value,
    onfocus: ({ target }) => target.select(),
    onchange: onTyped,
  });
}
