import { ApiError, api } from "../lib/api";

export interface Problem {
  file: string;
  line: number;
  column: number;
  warning?: boolean;
  message: string;
}

/** The file that the page opened with. */
export interface OpenFile {
  path: string;
  text: string;
  digest: string;
  url: string;
  problems: Problem[] | null;
  editable: boolean;
}

export interface SaverEvents {
  saving(): void;
  saved(problems: Problem[]): void;
  failed(message: string): void;
}

const pauseMs = 400;
const retryMs = 3000;

/** Saves a file after each pause in typing, one request at a time. */
export class Saver {
  private stored: string;
  private digest: string;
  private timer = 0;
  private queue = Promise.resolve();

  constructor(
    private readonly file: OpenFile,
    private readonly text: () => string,
    private readonly events: SaverEvents,
  ) {
    this.stored = text();
    this.digest = file.digest;
  }

  get dirty(): boolean {
    return this.text() !== this.stored;
  }

  changed(): void {
    this.events.saving();
    this.later(pauseMs);
  }

  /** Settles once what is typed now has been saved, or refused. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.queue = this.queue.then(() => this.send());
    return this.queue;
  }

  private later(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), ms);
  }

  private async send(): Promise<void> {
    const text = this.text();
    try {
      const body = { path: this.file.path, text, digest: this.digest };
      const answer = await api<Pick<OpenFile, "digest" | "problems">>("PUT", this.file.url, body);
      this.stored = text;
      this.digest = answer.digest;
      if (!this.dirty) this.events.saved(answer.problems ?? []);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.events.failed(error.message);
      // The server may come back, or the author sign in again in another tab.
      if (error.status === 0 || error.status === 401 || error.status >= 500) this.later(retryMs);
    }
  }
}
