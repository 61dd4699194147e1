import type { Terminal } from "@xterm/xterm";
import { find, make } from "../lib/dom";
import { t } from "../lib/text";
import type { Cast } from "./cast";

/** Abandons any escape sequence, then resets. Unlike Terminal.reset(), it waits its turn behind earlier output. */
export const RESET = "\x18\x1bc";

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** Plays a recording into a terminal, and runs the controls under it. It opens at the end: the latest screen. */
export class Replay {
  private readonly button: HTMLButtonElement;
  private readonly slider: HTMLInputElement;
  private readonly speed: HTMLSelectElement;
  /** How many events the terminal has been given. */
  private shown = 0;
  private position = 0;
  private frame: number | undefined;

  constructor(
    private readonly term: Terminal,
    private readonly controls: HTMLElement,
    private readonly cast: Cast,
  ) {
    this.button = find("[data-play]", controls);
    this.slider = find("[data-seek]", controls);
    this.speed = find("[data-speed]", controls);
    this.button.onclick = () => (this.frame === undefined ? this.play() : this.pause());
    this.slider.max = String(cast.seconds);
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    const markers = cast.events.filter((event) => event.kind === "m");
    find("[data-markers]", controls).replaceChildren(...markers.map(({ at, data }) => this.marker(at, data)));
    this.rewind();
    this.seek(cast.seconds);
  }

  /** When the recording ends, in Unix milliseconds. */
  get endsAt(): number {
    return this.cast.events.at(-1)?.wall ?? 0;
  }

  /** Shows the screen as it was at a moment, in Unix milliseconds. */
  showAt(wall: number): void {
    this.pause();
    this.seek(this.cast.events.findLast((event) => event.wall <= wall)?.at ?? 0);
  }

  pause(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.label("play");
  }

  private play(): void {
    if (this.position >= this.cast.seconds) this.seek(0);
    let before = performance.now();
    const advance = (): void => {
      const now = performance.now();
      this.seek(this.position + ((now - before) / 1000) * Number(this.speed.value));
      before = now;
      if (this.position >= this.cast.seconds) this.pause();
      else this.frame = requestAnimationFrame(advance);
    };
    this.label("pause");
    this.frame = requestAnimationFrame(advance);
  }

  private label(action: "play" | "pause"): void {
    this.button.dataset.play = action;
    this.button.ariaLabel = t(`classes.replay.${action}`);
  }

  private marker(at: number, label: string): HTMLElement {
    const button = make("button", { title: label, "aria-label": label }, String(Number.parseInt(label, 10)));
    button.style.left = `${(100 * at) / this.cast.seconds}%`;
    button.onclick = () => this.seek(at);
    return button;
  }

  private rewind(): void {
    this.shown = 0;
    this.term.write(RESET, () => this.term.resize(this.cast.cols, this.cast.rows));
  }

  private seek(seconds: number): void {
    if (seconds < this.position) this.rewind();
    this.position = Math.min(seconds, this.cast.seconds);
    const { events } = this.cast;
    for (let event = events[this.shown]; event && event.at <= seconds; event = events[++this.shown]) {
      if (event.kind === "o") this.term.write(event.data);
      if (event.kind !== "r") continue;
      const [cols = 80, rows = 24] = event.data.split("x").map(Number);
      this.term.write("", () => this.term.resize(cols, rows));
    }
    this.slider.valueAsNumber = this.position;
    this.slider.ariaValueText = clock(this.position);
    find("[data-clock]", this.controls).textContent = `${clock(this.position)} / ${clock(this.cast.seconds)}`;
  }
}
