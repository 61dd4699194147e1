/** One event of a recording. */
export interface CastEvent {
  /** Seconds into the replay, in which long pauses are cut short. */
  at: number;
  /** When it happened, in Unix milliseconds. */
  wall: number;
  kind: "o" | "r" | "m";
  data: string;
}

export interface Cast {
  cols: number;
  rows: number;
  events: CastEvent[];
  seconds: number;
}

/** Reads asciicast version 2. */
export function parseCast(text: string): Cast {
  const [first = "", ...lines] = text.trimEnd().split("\n");
  const header: { width: number; height: number; timestamp: number; idle_time_limit: number } = JSON.parse(first);
  let at = 0;
  let previous = 0;
  const events = lines.map((line) => {
    const [time, kind, data]: [number, CastEvent["kind"], string] = JSON.parse(line);
    at += Math.min(time - previous, header.idle_time_limit);
    previous = time;
    return { at, wall: Math.round((header.timestamp + time) * 1000), kind, data };
  });
  return { cols: header.width, rows: header.height, events, seconds: at };
}
