import { attemptApi, attemptId } from "../lab/attempt";
import { ApiError, api } from "../lib/api";

/** A file as the sandbox has it. One that does not exist has no digest. */
export interface Version {
  content: string;
  digest: string;
}

export async function read(path: string): Promise<Version> {
  try {
    return await api<Version>("GET", `${attemptApi}/file?${new URLSearchParams({ path })}`);
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return { content: "", digest: "" };
    throw error;
  }
}

/** Fails unless the file's digest is still the one given. */
export function write(path: string, content: string, digest: string): Promise<Version> {
  return api<Version>("PUT", `${attemptApi}/file`, { path, content, digest });
}

export async function list(): Promise<string[]> {
  const { files } = await api<{ files: { path: string }[] }>("GET", `${attemptApi}/files`);
  return files.map((file) => file.path);
}

/** Edits that the sandbox does not have yet, with the version that they began from. They outlive a reload. */
export interface Draft {
  base: Version;
  text: string;
}

export const unedited = (base: Version): Draft => ({ base, text: base.content });

const draftKey = (path: string) => `kindlab-draft-${attemptId}-${path}`;

export function loadDraft(path: string): Draft | undefined {
  return JSON.parse(sessionStorage.getItem(draftKey(path)) ?? "null") ?? undefined;
}

export function storeDraft(path: string, draft: Draft): void {
  if (draft.text === draft.base.content) sessionStorage.removeItem(draftKey(path));
  else sessionStorage.setItem(draftKey(path), JSON.stringify(draft));
}
