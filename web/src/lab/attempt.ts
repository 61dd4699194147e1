import { find } from "../lib/dom";

/** The attempt that this page shows. */
export const attemptId = find("#lab").dataset.attempt ?? "";

/** Where its routes begin. */
export const attemptApi = `/api/v1/attempts/${attemptId}`;
