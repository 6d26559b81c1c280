// Hides the ready-made PDFs while the page starts, and brings them back if it cannot.
// It is for any browser, however old, so it is no module and uses nothing recent.

(function () {
  var root = document.documentElement;

  function giveUp(event) {
    var app = document.getElementById("app");
    var isFromScript = event.target === window || event.target.tagName === "SCRIPT";
    if (isFromScript && (!app || app.hidden)) root.removeAttribute("data-untroubled");
  }

  if ("noModule" in document.createElement("script")) root.setAttribute("data-untroubled", "");
  window.addEventListener("error", giveUp, true);
  window.addEventListener("unhandledrejection", giveUp);
})();
