import type { AnyNode } from "acorn";

export const isFunction = ({ type }: AnyNode): boolean => type.includes("Function");

export const isLoop = ({ type }: AnyNode): boolean => /^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(type);
