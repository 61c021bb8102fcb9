import { platform } from "#platform";
import { messageOf, TickwrightError } from "../core/errors.js";

/** Where in the author's code an error comes from. `site` stands in when what was thrown has no stack. */
export function placeOf(error: unknown, site?: Error): string | undefined {
  const { cause, stack } = Object(error);
  return (cause === undefined ? undefined : placeOf(cause)) ?? platform.placeIn(stack) ?? platform.placeIn(site?.stack);
}

/** An error's message with the author's file and line before it. */
export function located(error: unknown, site?: Error): string {
  const place = placeOf(error, site);
  const name =
    error instanceof Error && !(error instanceof TickwrightError) && error.name !== "Error" ? `${error.name}: ` : "";
  return `${place ? `${place}: ` : ""}${name}${messageOf(error)}`;
}
