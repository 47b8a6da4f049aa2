// The types of what Emscripten generates, and of what it gives to bridge.js. Only tsc reads this.

type Page = typeof import("./src/main.js").page;

/** The C client. page.h describes the functions. */
interface Program {
  _main(argc: number, argv: number): number;
  _web_frame(): number;
  _web_typed_backspace(): void;
  _web_typed_enter(): void;
  _web_drop_sounds(): void;
  ccall(name: "web_typed_text" | "web_typed_composition" | "web_dropped_file", result: null,
        types: ["string"], values: [string]): void;
}

declare module "arcfire-program" {
  export default function createProgram(settings: {
    page: Page;
    canvas: HTMLCanvasElement;
    instantiateWasm(imports: WebAssembly.Imports,
                    receive: (instance: WebAssembly.Instance) => void): {};
    printErr(line: string): void;
  }): Promise<Program>;
}

/** C passes only numbers, and a pointer is an index into the heap. */
interface Bridge {
  [name: `page_${string}`]: (...values: number[]) => number | boolean | void;
  $autoResumeAudioContext(context: AudioContext): void;
}

declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: Bridge): void;
declare const Module: { page: Page };
declare const HEAPU8: Uint8Array;
declare const HEAP32: Int32Array;
declare function UTF8ToString(text: number): string;
declare function lengthBytesUTF8(text: string): number;
declare function stringToUTF8(text: string, to: number, size: number): void;
