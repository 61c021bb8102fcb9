/** A number and its noun, such as "1,200 ticks". */
export function counted(count: number | bigint, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}
