import type { Dial } from "../../online/peer.js";

/** A browser's `WebSocket`, or that of `ws`. */
type SocketClass = new (url: string) => Pick<WebSocket, "send" | "close" | "addEventListener" | "readyState">;

const OPEN = 1;

/** A relay's address, or a room's there. A page's address stands for the relay that serves it. */
export function addressOf(relay: string, code: string | undefined): string {
  const url = new URL(relay.replace(/^http/i, "ws"));
  url.hash = "";
  url.searchParams.delete("room");
  if (code !== undefined) url.searchParams.set("room", code);
  return url.href;
}

/** Reaches a relay by WebSocket. */
export const dialler =
  (relay: string, Kind: SocketClass): Dial =>
  (code, listener) => {
    try {
      const socket = new Kind(addressOf(relay, code));
      socket.addEventListener("open", listener.open);
      socket.addEventListener("message", ({ data }: MessageEvent) => listener.message(`${data}`));
      socket.addEventListener("close", (event: CloseEvent) => listener.close(event.code));
      // A close follows, and says as much.
      socket.addEventListener("error", () => {});
      return { send: (text) => void (socket.readyState === OPEN && socket.send(text)), close: () => socket.close() };
    } catch {
      // A page that came by https may not open a plain ws:// address.
      queueMicrotask(listener.close);
      return { send() {}, close() {} };
    }
  };
