// The addresses by which a project's files know each other, and by which its code goes in a stack.

export const urlOf = (path: string): string => `file:///${path.split("/").map(encodeURIComponent).join("/")}`;

export const pathOf = (url: string): string =>
  decodeURIComponent(url.replace(/^file:\/\/\//, "").replace(/%(?![\da-f]{2})/gi, "%25"));

/** A stack has brackets of its own. */
export const nameInStacks = (path: string): string =>
  urlOf(path)
    .replace("file", "project")
    .replace(/[()']/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** The innermost frame of a stack that is in a project, as "file:line". Compiling keeps lines, and not columns. */
export function placeIn(stack: string | undefined): string | undefined {
  const [, path, line] = /project:\/\/\/([^\s:]+):(\d+):\d+/.exec(stack ?? "") ?? [];
  return path && `${decodeURIComponent(path)}:${line}`;
}
