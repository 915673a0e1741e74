// Has the service worker keep the game for use offline, and moves to a new version when it has one.

import { isAllSaved } from "./shelf.js";

// A page that is not served securely has none, and works only online.
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
let isKept = Boolean(workers?.controller);

workers?.addEventListener("controllerchange", () => {
  // This page's own files are gone from the cache, and a new Worker would not match it.
  if (isKept && isAllSaved()) location.reload();
  isKept = true;
});

// If this fails, as when offline, the next visit tries again.
workers?.register("service-worker.js").then((registration) => registration.update()).catch(() => {});
