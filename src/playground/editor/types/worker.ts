// The part "checker.js". It answers each request with one message.
import type { Request } from "./questions.js";
import { makeService } from "./service.js";

let service: ReturnType<typeof makeService>;

self.onmessage = ({ data: { library, changes, question, about } }: MessageEvent<Request>) => {
  if (library) service = makeService(JSON.parse(library));
  service.take(changes);
  try {
    self.postMessage(Reflect.apply(service[question], service, about));
  } catch (error) {
    // TypeScript can trip on half-typed code, and the next question is likely to go well.
    console.warn(error);
    self.postMessage(undefined);
  }
};
