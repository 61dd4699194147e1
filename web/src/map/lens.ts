import { api } from "../lib/api";
import { find } from "../lib/dom";
import { t } from "../lib/text";
import { ticks } from "./marks";
import type { Model } from "./model";

/** The selector lens. The server judges, with Kubernetes' own parser, so the lens and kubectl always agree. */
export class Lens {
  private readonly input = find<HTMLInputElement>("#map-lens");
  private readonly says = find("#map-lens-says");
  private problem = "";
  private said = "";
  private asking = false;
  private outdated = false;

  constructor(
    private readonly url: string,
    private readonly model: Model,
    private readonly judged: () => void,
  ) {
    let timer = 0;
    this.input.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.ask(), 120);
    });
  }

  /** Judges again after the cluster has changed. */
  refresh(): void {
    if (this.input.value.trim()) this.ask();
  }

  /** Says how many of the objects that can be seen match, or what is wrong with the selector. */
  summarize(showSystem: boolean): void {
    const { nodes, verdicts } = this.model;
    const count = [...nodes.values()].filter((n) => verdicts[n.id] === null && (showSystem || !n.system)).length;
    const text = this.problem || (Object.keys(verdicts).length ? t("map.lens.count", { count }) : "");
    if (text === this.said) return;
    this.said = text;
    this.says.replaceChildren(...ticks(text));
    this.says.classList.toggle("problem", !!this.problem);
    this.input.ariaInvalid = String(!!this.problem);
  }

  /** One request at a time, so that answers cannot cross. */
  private async ask(): Promise<void> {
    this.outdated = this.asking;
    if (this.asking) return;
    this.asking = true;
    const selector = this.input.value.trim();
    try {
      const query = new URLSearchParams({ selector, lang: document.documentElement.lang });
      this.model.verdicts = selector ? await api("GET", `${this.url}/lens?${query}`) : {};
      this.problem = "";
    } catch (error) {
      this.model.verdicts = {};
      this.problem = (error as Error).message;
    }
    this.asking = false;
    this.judged();
    if (this.outdated) await this.ask();
  }
}
