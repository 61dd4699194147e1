// One student's attempt, for staff.
import "@xterm/xterm/css/xterm.css";
import "../../styles/classes/player.css";
import { Player } from "../classes/player";
import { on } from "../lib/dom";

let player: Player | undefined;

/** A live update brings a new player when the student starts, or starts again. */
function attach(): void {
  const element = document.querySelector<HTMLElement>("[data-player]");
  if (!element || element === player?.element) return;
  player?.dispose();
  player = new Player(element);
}

attach();
document.addEventListener("morphed", attach);
on("click", "[data-at]", (button) => player?.showAt(Number(button.dataset.at)));
