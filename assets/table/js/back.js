// The browser's Back closes a sheet, or returns to the main page. From there it warns once before it leaves.

/**
 * `warningOf(state)` gives the words, if the person has anything to leave.
 * A browser skips any entry of its history that was not made by a tap, so each tap makes sure of one.
 */
export function catchBack(app, warningOf) {
  const arm = () => history.state?.armed || history.pushState({ armed: true }, "");
  addEventListener("click", () => app.state && arm(), { capture: true });
  addEventListener("popstate", ({ state }) => {
    if (state?.armed) return;
    const sheet = document.querySelector("dialog[open]");
    const warning = app.state && warningOf(app.state);
    if (sheet) sheet.close();
    else if (app.view) app.go(null);
    else return warning ? app.notify(warning) : history.back();
    arm();
  });
}
