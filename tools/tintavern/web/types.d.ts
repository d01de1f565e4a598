// What the page sees of Python, and what TypeScript does not know of browsers.

interface Navigator {
  /** Only Chromium has this. */
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** The parts in use of what `loadMicroPython` returns. */
interface MicroPython {
  pyimport(name: string): unknown;
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array): void;
    makedev(major: number, minor: number): number;
    mkdev(path: string, device: number): void;
    registerDevice(
      device: number,
      operations: {
        llseek(file: unknown, position: number): number;
        write(file: { position: number }, memory: Int8Array, start: number, length: number): number;
      },
    ): void;
  };
}

/** firmware/machine.py */
interface Firmware {
  Machine(page: Page, image: string): Machine;
  refusal(image: string): string;
}

interface Machine {
  run(ms: number): boolean;
  key(number: number, pressed: boolean, cancelled: boolean): void;
  image(): string;
}

/** `Page` in firmware/board.py */
interface Page {
  random(): number;
  calm(): boolean;
  glow(corner: number, colour: number): void;
  backlight(brightness: number): void;
  tone(hz: number, atMs: number): void;
  keep(image: string): void;
  record(name: string, text: string): void;
}
