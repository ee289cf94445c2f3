// The module that Emscripten makes of ../game.cpp, and what TypeScript's own types lack.

export interface Sight {
  screen: string;
  captions: { text: string; x: number; y: number }[];
}

export interface Game {
  start(): string;
  stop(): void;
  step(draws: boolean): void;
  inspect(): Sight | null;
}

export default function link(settings: {
  host: import("./host.js").Host;
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
}): Promise<{ Game: new () => Game }>;

declare global {
  interface Window {
    shackle?: { inspect(): Sight | null };
  }
  interface Navigator {
    keyboard?: { getLayoutMap?(): Promise<Map<string, string>>; lock?(codes: string[]): Promise<void> };
  }
}
