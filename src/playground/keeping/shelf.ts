// The visitor's projects, in the browser's database. A key is a list: what the record is, the project's id, and the rest.
import { createStore, get, promisifyRequest, type UseStore } from "idb-keyval";
import type { Files, Project } from "../../project/project.js";
import type { Progress } from "../lesson/contract.js";
import { surplus, type Version } from "./versions.js";

/** All that is kept of a project, but for its files. */
export interface Head {
  id: string;
  name: string;
  main: string;
  /** What it was first opened from, such as "example=maze". */
  origin?: string;
  progress?: Progress;
  changedAt: number;
}

/** Its name ends with its format. Another format would be another database, filled from this one. */
const database = createStore("tickwright-playground-1", "records");
/** Where storage is blocked, opening it throws at once. */
const inStore: UseStore = async (mode, task) => database(mode, task);

/** Every key that begins with these. A list sorts after any word or number. */
const under = (...start: string[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

const versionKey = (id: string, { at, why, size }: Version): IDBValidKey => ["version", id, at, why, size];

/** All of it is written, or none. */
const write = (task: (store: IDBObjectStore) => void): Promise<void> =>
  inStore("readwrite", (store) => {
    task(store);
    return promisifyRequest<void>(store.transaction);
  });

/** The latest first. */
export async function heads(): Promise<Head[]> {
  const all = await inStore("readonly", (store) => promisifyRequest<Head[]>(store.getAll(under("head"))));
  return all.sort((a, b) => b.changedAt - a.changedAt);
}

export function read(id: string): Promise<{ head: Head; files: Files } | undefined> {
  return inStore("readonly", async (store) => {
    const [head, keys, contents] = await Promise.all([
      promisifyRequest<Head | undefined>(store.get(["head", id])),
      promisifyRequest(store.getAllKeys(under("file", id))),
      promisifyRequest(store.getAll(under("file", id))),
    ]);
    return head && { head, files: Object.fromEntries(keys.map((key, i) => [(key as string[])[2], contents[i]])) };
  });
}

/** Writes a project's head, and those of its files that are `changed`. Any of those that it lacks is removed. */
export function save(head: Head, files: Files, changed: Iterable<string> | "all"): Promise<void> {
  return write((store) => {
    const put = (paths: Iterable<string>): void => {
      for (const path of paths)
        if (Object.hasOwn(files, path)) store.put(files[path], ["file", head.id, path]);
        else store.delete(["file", head.id, path]);
    };
    if (changed === "all") store.delete(under("file", head.id));
    // Another tab may have deleted the project, and then every file must go back.
    store.count(["head", head.id]).onsuccess = ({ target }) =>
      put(changed === "all" || (target as IDBRequest).result === 0 ? Object.keys(files) : changed);
    store.put(head, ["head", head.id]);
  });
}

/** Where tabs that have a project open hear that it has changed. */
export const channelOf = (id: string): BroadcastChannel => new BroadcastChannel(`tickwright-playground/${id}`);

export function tellOtherTabs(id: string): void {
  const others = channelOf(id);
  others.postMessage("");
  others.close();
}

export async function remove(id: string): Promise<void> {
  await write((store) => {
    for (const kind of ["head", "file", "version"]) store.delete(under(kind, id));
  });
  tellOtherTabs(id);
}

/** A name like this one, that no stored project has. */
export async function freeName(name: string): Promise<string> {
  const taken = new Set((await heads().catch(() => [])).map((head) => head.name));
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name.replace(/ \(\d+\)$/, "")} (${count})`;
  return free;
}

/** The oldest first. */
export async function versionsOf(id: string): Promise<Version[]> {
  const keys = await inStore("readonly", (store) => promisifyRequest(store.getAllKeys(under("version", id))));
  return (keys as [string, string, number, string, number][]).map(([, , at, why, size]) => ({ at, why, size }));
}

export const readVersion = (id: string, version: Version): Promise<Project | undefined> =>
  get(versionKey(id, version), inStore);

export async function keepVersion(id: string, version: Version, project: Project): Promise<void> {
  await write((store) => store.put(project, versionKey(id, version)));
  const old = surplus(await versionsOf(id));
  if (old.length > 0) await write((store) => old.map((each) => store.delete(versionKey(id, each))));
}
