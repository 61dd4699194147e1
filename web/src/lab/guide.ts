import { find, on } from "../lib/dom";

/** Long enough to see the last check turn green. */
const lingerMs = 900;

/** The pane of steps: where it is scrolled to, and where its focus is. */
export class Guide {
  private readonly scroller = find("#guide-scroll");
  private lastFocus: HTMLElement | undefined;
  private lastTouched = 0;

  constructor() {
    const target = this.current();
    if (target && target.id !== "step-1") target.scrollIntoView();
    this.scroller.addEventListener("focusin", ({ target }) => {
      this.lastFocus = target as HTMLElement;
    });
    for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
      const touched = () => {
        this.lastTouched = performance.now();
      };
      this.scroller.addEventListener(type, touched, { passive: true });
    }
    this.scroller.addEventListener("scroll", () => this.pointAhead(), { passive: true });
    on("click", "[data-goto]", (button) => {
      const step = find(`#${button.dataset.goto}`);
      const checks = step.querySelector<HTMLElement>(".checks");
      step.querySelector("details")?.setAttribute("open", "");
      if (checks && this.shows(step) && !this.shows(checks.lastElementChild)) this.scrollTo(checks, "center");
      else this.scrollTo(step);
    });
  }

  /** Puts the focus back where it last was among the steps, or on the step to do. */
  focus(): void {
    const last = this.lastFocus;
    const stillUseful =
      last?.isConnected && last.closest(".working, #closing, #playground") && !last.matches(":disabled");
    (stillUseful ? last : this.entrance(this.current()))?.focus({ preventScroll: !stillUseful });
  }

  /** Runs an update. It keeps the focus from falling off the page, and follows a learner who has finished a step. */
  during(update: () => void): void {
    const focused = document.activeElement;
    const near = focused?.closest(".check") ?? focused?.closest(".step");
    const before = this.scroller.querySelector(".working");
    const watching = this.shows(before?.querySelector(".checks") ?? before);
    update();

    if (near?.isConnected && (!focused?.isConnected || focused.matches(":disabled"))) {
      const heir = near.matches(".check")
        ? near
        : ([...near.querySelectorAll(".aside")].at(-1) ?? find("summary", near));
      (heir as HTMLElement).focus({ preventScroll: true });
    }
    if (before && !before.matches(".working")) this.moveOn(before, watching);
    this.pointAhead();
  }

  /** Lights the bar under the steps while the one to do has not been scrolled to. */
  private pointAhead(): void {
    const top = this.current()?.getBoundingClientRect().top ?? 0;
    find("#standing").toggleAttribute("data-ahead", top > this.scroller.getBoundingClientRect().bottom - 40);
  }

  private moveOn(from: Element, watching: boolean): void {
    const inside = from.contains(document.activeElement);
    // Someone who has scrolled elsewhere, or has just been given something to read, moves on by themselves.
    const reading = from.querySelector(".solution") ?? (inside && from.querySelector("[data-chosen] .why"));
    const examEnded = this.scroller.querySelector("#closing ~ .steps") !== null;
    if (!examEnded && (!watching || reading)) return;
    const since = performance.now();
    setTimeout(
      () => {
        const next = this.current();
        if (!next || this.lastTouched > since || document.activeElement?.matches("#steps input:enabled")) return;
        if (from.contains(document.activeElement)) this.entrance(next)?.focus({ preventScroll: true });
        this.scrollTo(next);
      },
      from.querySelector(".checks") ? lingerMs : 0,
    );
  }

  private current(): HTMLElement | null {
    return this.scroller.querySelector(".working, #closing");
  }

  private entrance(section: HTMLElement | null): HTMLElement {
    return section?.querySelector<HTMLElement>(".step-head") ?? section ?? this.scroller;
  }

  private shows(element: Element | null | undefined): boolean {
    const [box, window] = [element?.getBoundingClientRect(), this.scroller.getBoundingClientRect()];
    return box !== undefined && box.bottom > window.top && box.top < window.bottom - 40;
  }

  private scrollTo(element: Element, block: ScrollLogicalPosition = "start"): void {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    element.scrollIntoView({ block, behavior: still ? "instant" : "smooth" });
  }
}
