// The game master: rulings that wait come first, then each unit, with undo always in reach.

import { h } from "../dom.js";
import { squadronChooser, squadronsSheet, unitChooser } from "../master/fleet.js";
import { localOf } from "../master/local.js";
import { memberSheet, whyItWaits } from "../master/member.js";
import { modifierSheet } from "../master/modifier.js";
import { othersSheet, tableBar, tableSheet } from "../master/running.js";
import { scriptSheet } from "../master/script.js";
import { confirmSheet, undoBar, undosSheet } from "../master/undo.js";
import { briefPanel, unitPanel } from "../master/unit.js";
import { askPanels } from "../parts/asks.js";
import { dock } from "../parts/kit.js";
import { map } from "../parts/map.js";
import { page } from "../parts/page.js";

const SHEETS = {
  confirm: confirmSheet,
  member: memberSheet,
  modifier: modifierSheet,
  others: othersSheet,
  script: scriptSheet,
  squadrons: squadronsSheet,
  table: tableSheet,
  undos: undosSheet,
};

export function render(app) {
  const { asks, master, you, battle } = app.state;
  const local = localOf(app);
  if (!asks.length) local.unfolded = false;
  const unfold = () => {
    local.unfolded = true;
    app.redraw();
  };
  const brief = asks.length > 0 && !local.unfolded && master.units.length > 0;
  const sub = `${you.name} · both sides`;
  const note = asks.length > 0 && `${asks.length} ${asks.length > 1 ? "wait" : "waits"} for you`;
  return page(app, { sub, note, side: null, wide: true, class: { brief } },
    asks.length > 0 && h("div", { class: "awaiting" }, askPanels(app, asks)),
    brief ? briefPanel(app, unfold) : [
      master.fleet && squadronChooser(app),
      h("div", { class: "master-units" },
        master.units.map((unit) => unitPanel(app, unit)),
        master.fleet && unitChooser(app)),
    ],
    h("div", { class: "spare-room" }, h("div", null, map(battle, { class: "panel" }))),
    dock(whyItWaits(app), !battle.outcome && tableBar(app), undoBar(app)),
    currentSheet(app, local));
}

/** A sheet with nothing left to show is closed, so that it does not come back unasked. */
function currentSheet(app, local) {
  const { open } = local;
  if (!open) return null;
  const unit = app.state.master.units.find(({ id }) => id === open.unit);
  const tree = (unit || open.unit === undefined) && SHEETS[open.kind](app, open, unit);
  if (!tree) local.open = null;
  return tree;
}
