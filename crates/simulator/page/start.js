// What must work in any browser, however old, and before the page's modules have come. A static site keeps
// this file under one name through all its versions, so it may depend on no other.

(function () {
  document.documentElement.setAttribute("data-theme", matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

  /** @param {string} text */
  function say(text) {
    var place = document.getElementById("loading");
    if (place) place.textContent = text;
    else addEventListener("DOMContentLoaded", say.bind(null, text));
  }

  // These are the latest features that the page needs.
  if (!("toSorted" in Array.prototype && "CompressionStream" in window && "OffscreenCanvas" in window)) {
    document.documentElement.setAttribute("data-outdated", "");
    say("This browser is too old for this page, which needs Chrome 111, Firefox 115, Safari 16.4 or a later one.");
    return;
  }

  // A browser may have kept an index whose files a newer site has replaced. A reload fetches the new one.
  addEventListener(
    "error",
    function (event) {
      if (!(event.target instanceof HTMLScriptElement)) return;
      var visit = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);
      if (visit.type !== "reload" && location.protocol !== "file:") location.reload();
      else say("The page's files cannot be loaded. It needs a web server; a browser will not run it from a folder.");
    },
    true,
  );
})();
