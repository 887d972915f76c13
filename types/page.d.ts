// What the scripts under public/ share with each other, with the build, and with src/platform/.

interface Window {
  cairnBoot: {
    wasm: Promise<Response>;
    firstLanguage: string;
    begin(): void;
    fault(details: string): void;
    showIncomplete(details: string): void;
    showSplash(shown: boolean): void;
    keepRecord(text: string | undefined): void;
  };
  cairnDevice: {
    firstLanguage(): string;
    loadLater(): Promise<unknown>;
    loadWords(language: string): Promise<void>;
    loadedWords(language: string): string | undefined;
    showKeptFace(name: string): boolean;
    showFace(name: string, svg: string, becomesBitmap: boolean): void;
    playSounds(names: string, volume: number, vibrates: boolean): void;
    setVolume(volume: number): void;
    drawPicture(result: string, name: string): Promise<File>;
    keepAwake(awake: boolean): void;
    onUpdate(listener: () => void): void;
  };
}

/** The version, and each file's SHA-256. */
declare const RELEASE: { version: string; files: Record<string, string> };

/** Where the body of each starts and ends in the worker's wasm. */
declare const SIMD_FUNCTIONS: [number, number][];

declare function wasm_bindgen(options: { module_or_path: Uint8Array }): Promise<unknown>;
