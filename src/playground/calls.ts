// Calls through a port. Only the functions that are listed can be reached, since one end runs a stranger's code.
import { messageOf, TickwrightError } from "../core/errors.js";

type Word = { id: number; name: string; values: unknown[] } | { id: number; result?: unknown; failure?: string };

type Functions<T> = { [Name in keyof T]: (...values: never[]) => unknown };

/** Calls one of the other end's functions. */
export type Call<T extends Functions<T>> = <Name extends keyof T & string>(
  name: Name,
  ...values: Parameters<T[Name]>
) => Promise<Awaited<ReturnType<T[Name]>>>;

/** Offers `own` to the other end, and gives the way to call what that offers. */
export function connect<Theirs extends Functions<Theirs>>(port: MessagePort, own: object): Call<Theirs> {
  const waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  let count = 0;
  port.onmessage = async ({ data: word }: MessageEvent<Word>) => {
    const { id } = word;
    if ("name" in word) {
      if (!Object.hasOwn(own, word.name)) return;
      try {
        port.postMessage({ id, result: await Reflect.get(own, word.name)(...word.values) });
      } catch (error) {
        port.postMessage({ id, failure: messageOf(error) });
      }
      return;
    }
    if (word.failure === undefined) waiting.get(id)?.resolve(word.result as never);
    else waiting.get(id)?.reject(new TickwrightError(`${word.failure}`));
    waiting.delete(id);
  };
  return (name, ...values) =>
    new Promise((resolve, reject) => {
      waiting.set(++count, { resolve, reject });
      port.postMessage({ id: count, name, values });
    });
}
