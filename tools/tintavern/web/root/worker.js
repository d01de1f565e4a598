// The service worker: it keeps one whole version of the site, and serves that.
//
// A page reads all that it needs as it starts, so a new version can take over at once, and shows
// at the next start. A version's files are in a folder of their own, so two can never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");

const SITE = `tintavern ${worker.registration.scope} `;
const CACHE = SITE + VERSION;

async function install() {
  const fresh = (/** @type {string} */ path) => new Request(path, { cache: "no-cache" });
  const page = await fetch(fresh("./"));
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("half-published site");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(fresh));
  await cache.put("./", page);
  await worker.skipWaiting();
}

/** The last whole version stays too, for a page that is in the middle of starting from it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(SITE) && name !== CACHE);
  let spared = false;
  for (const cacheName of others.reverse()) {
    if (!spared && (await caches.match("./", { cacheName }))) spared = true;
    else await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  const current = await caches.match(path, { cacheName: CACHE });
  return current ?? (await caches.match(path)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
