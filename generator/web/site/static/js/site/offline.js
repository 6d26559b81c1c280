// Has service-worker.js keep the site, and offers a new release once that is whole.

import { $ } from "../dom.js";
import { engine } from "./engine.js";

const QUIET = 5000; // ms for which the engine must have had nothing to do

const workers = navigator.serviceWorker;

export async function keepForOffline() {
  if (!workers) return; // as over plain HTTP, or in some private windows
  let wasKept = Boolean(workers.controller);
  const news = navigator.connection?.saveData ? $("#offline-partly") : $("#offline-ready");
  news.hidden = !wasKept;
  workers.oncontrollerchange = () => {
    // Every tab follows, since the old release's files are gone.
    if (wasKept) location.reload();
    wasKept = true;
    news.hidden = false;
  };
  // The rest of the site is a large download, which must not hold up the first edit.
  if (!wasKept) await quietMoment();
  const registration = await workers.register("service-worker.js").catch(() => null);
  if (registration) offerReleases(registration);
}

function quietMoment() {
  return new Promise((resolve) => {
    let timer;
    const restart = () => {
      clearTimeout(timer);
      if (engine.isIdle) timer = setTimeout(resolve, QUIET);
    };
    engine.addEventListener("change", restart);
    restart();
  });
}

function offerReleases(registration) {
  const offer = () => ($("#new-release").hidden = !(registration.waiting && registration.active));
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = follow;
  follow();
  offer();
  $("#new-release button").onclick = () => registration.waiting?.postMessage("take over");
}
