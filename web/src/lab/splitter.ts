/** Lets a separator be dragged, or moved by arrow keys. The share before it goes in a CSS variable, and is remembered. */
export function enableSplitter(handle: HTMLElement, within: HTMLElement, variable: string, initial: number): void {
  const key = `kindlab${variable}`;
  const sideways = () => getComputedStyle(within).flexDirection === "row";
  const show = (percent: number) => {
    const share = Math.min(80, Math.max(20, percent));
    within.style.setProperty(variable, `${share}%`);
    handle.ariaValueNow = String(Math.round(share));
    handle.ariaOrientation = sideways() ? "vertical" : "horizontal";
    return share;
  };
  const set = (percent: number) => localStorage.setItem(key, String(show(percent)));
  show(Number(localStorage.getItem(key)) || initial);

  handle.onpointerdown = (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  };
  handle.onpointermove = (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const box = within.getBoundingClientRect();
    set(100 * (sideways() ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height));
  };
  handle.ondblclick = () => set(initial);
  handle.onkeydown = (event) => {
    const step = { ArrowLeft: -4, ArrowUp: -4, ArrowRight: 4, ArrowDown: 4, Home: -100, End: 100 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    set(Number(handle.ariaValueNow) + step);
  };
}
