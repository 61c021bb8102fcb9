// The service worker. It keeps a copy of the whole playground, and answers from that.

/** The build supplies these: every file's path, and a name that changes with any of them. */
declare const FILES: string[];
declare const EDITION: string;

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(done: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const HERE = new URL(".", location.href).href;
/** One site may carry several playgrounds. */
const FAMILY = `tickwright-playground ${HERE} `;
const CACHE = FAMILY + EDITION;

const on = (name: string, listener: (event: WorkerEvent) => void): void =>
  addEventListener(name, listener as EventListener);

// A new edition waits until the pages of the old one have closed, since their parts must fit each other.
on("install", (event) => {
  const requests = FILES.map((path) => new Request(path, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

on("activate", (event) => {
  const tidy = async (): Promise<void> => {
    for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
    await Reflect.get(globalThis, "clients").claim();
  };
  event.waitUntil(tidy());
});

on("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "").slice(HERE.length) || "index.html";
  if (request.method !== "GET" || !request.url.startsWith(HERE) || !FILES.includes(path)) return;
  // A host may have led "index.html" to its folder, and a browser refuses such an answer for a page.
  const plain = (kept: Response): Response => (kept.redirected ? new Response(kept.body, kept) : kept);
  event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => (kept ? plain(kept) : fetch(request))));
});

export {};
