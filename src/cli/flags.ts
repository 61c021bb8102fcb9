export interface JsonFlag {
  json?: boolean;
}

/** The flags that say how a run starts. */
export interface StartFlags {
  seed?: number;
  option?: Record<string, string>;
  players?: number;
}

export interface PlayFlags extends StartFlags {
  web?: boolean;
  port?: number;
  record?: string;
  resume?: boolean;
  load?: string;
  join?: string;
  name?: string;
  watch?: boolean;
}
