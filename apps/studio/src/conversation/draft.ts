import { newId } from "../api/client.ts";

/** Unsent text. It keeps its id until it changes, so the server knows it if it is sent twice, even across a reload. */
export interface Draft {
  id: string;
  text: string;
}

export function loadDraft(name: string): Draft {
  const [id, text] = ["draft-id", "draft"].map((kind) => sessionStorage.getItem(`keelson.${kind}.${name}`));
  return { id: id ?? newId(), text: text ?? "" };
}

export function saveDraft(name: string, text: string): Draft {
  const draft = { id: newId(), text };
  for (const [kind, value] of Object.entries({ "draft-id": draft.id, draft: text })) {
    if (text) sessionStorage.setItem(`keelson.${kind}.${name}`, value);
    else sessionStorage.removeItem(`keelson.${kind}.${name}`);
  }
  return draft;
}
