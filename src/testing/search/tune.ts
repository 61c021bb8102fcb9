const ENV: Record<string, number> = {};
export const E = (name: string, usual: number): number =>
  (ENV[name] ??= Number(globalThis.process?.env[name] ?? usual));
