/** Text that cannot command a terminal: control characters show as their symbols, such as ␛. */
export function printable(text: string): string {
  return text
    .replace(/\r\n/g, "\n")
    .replace(/\t/g, "  ")
    .replace(/[^\P{Cc}\n]/gu, (each) => (each < " " ? String.fromCharCode(0x2400 + each.charCodeAt(0)) : "\ufffd"))
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
}
