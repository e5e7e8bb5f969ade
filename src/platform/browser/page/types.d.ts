/** Input, as events.cpp reads it. Positions are in the canvas's pixels. */
type PageEvent =
  | { type: "key"; code: string; down: boolean; shift?: boolean; control?: boolean }
  | { type: "text"; codePoint: number }
  | { type: "cursor" | "look" | "wheel"; x: number; y: number }
  | { type: "button"; down: boolean }
  | { type: "touch"; finger: number; x: number; y: number; down: boolean }
  | { type: "clipboard"; copied: boolean }
  | { type: "blur" };

/** What application.cpp exports. A function that returns false has ended the run. */
interface Program {
  launch(): boolean;
  step(): boolean;
  graphicsLost(): void;
  graphicsRestored(): boolean;
  telemetry(): string;
  controls(): string;
  announcement(): string;
  isFigure(): boolean;
  capturesMouseAt(x: number, y: number): boolean;
  /** Emscripten's OpenAL. */
  AL: { currentCtx: { audioCtx: AudioContext } | null };
}

/** Emscripten's loader. */
declare function startProgram(module: {
  wasmBinary: ArrayBuffer;
  host: object;
  print(line: string): void;
  printErr(line: string): void;
}): Promise<Program>;

interface Window {
  endlessAisle: {
    /** The latest frame's line, or null before the first. */
    readonly telemetry: Record<string, any> | null;
    /** The HUD's controls that are in view, by name, in the canvas's pixels. */
    readonly controls: Record<string, { x: number; y: number; width: number; height: number }>;
    /** Whether the run is over, as after the last frame of `?frames=60`. */
    readonly finished: boolean;
  };
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
