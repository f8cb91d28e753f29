// The browser's Back closes a sheet, or returns to the console. From there it warns once before it leaves the table.

const LEAVING = "Go back again to leave. Your seat is kept for you.";

/** A browser skips any entry of its history that was not made by a tap, so each tap makes sure of one. */
export function catchBack(app) {
  const arm = () => history.state?.armed || history.pushState({ armed: true }, "");
  addEventListener("click", () => app.state && arm(), { capture: true });
  addEventListener("popstate", ({ state }) => {
    if (state?.armed) return;
    const sheet = document.querySelector("dialog[open]");
    if (sheet) sheet.close();
    else if (app.view) app.go(null);
    else return app.state?.you.seats.length ? app.notify(LEAVING) : history.back();
    arm();
  });
}
