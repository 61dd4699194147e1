// Shows whose grades a change to an assignment would alter, before it is saved.
import { api } from "../lib/api";
import { confirmed } from "../lib/confirm";
import { make } from "../lib/dom";

interface GradeChange {
  student: { name: string; username: string };
  before: number | null;
  after: number | null;
}

/** Resolves to whether to save: at once if no grade would change, and otherwise once the reader has answered. */
export async function acceptGradeChanges(
  url: string,
  terms: unknown,
  question: string,
  action: string,
): Promise<boolean> {
  const { changes } = await api<{ changes: GradeChange[] }>("POST", `${url}/preview`, terms);
  if (changes.length === 0) return true;
  const rows = changes.map(({ student, before, after }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, student.name || student.username),
      make("td", { class: "number nowrap" }, `${points(before)} → ${points(after)}`),
      make("td", { class: "number" }, before === null || after === null ? "" : points(after - before, "always")),
    ),
  );
  const table = make("table", {}, make("tbody", {}, ...rows));
  return confirmed(question, action, make("div", { class: "table grade-changes", tabindex: "0" }, table));
}

function points(value: number | null, signDisplay: "auto" | "always" = "auto"): string {
  return value?.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 2, signDisplay }) ?? "–";
}
