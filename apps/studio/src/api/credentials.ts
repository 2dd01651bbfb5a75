// All that is kept in the tab belongs to whoever signed in, drafts too.

/** A server may ask for its own key, for the token that its `authenticate` hook reads, or for both. */
export type Secret = "key" | "token";

const stored = (secret: Secret): string | null => sessionStorage.getItem(`keelson.${secret}`);

export const hasSecret = (secret: Secret): boolean => stored(secret) !== null;

export function credentials(): Record<string, string> {
  const [key, token] = [stored("key"), stored("token")];
  return {
    // A hook may read either header.
    ...((key ?? token) !== null && { "x-api-key": key ?? token ?? "" }),
    ...(token && { authorization: token.includes(" ") ? token : `Bearer ${token}` }),
  };
}

export function signIn(secret: Secret, value: string): void {
  const key = stored("key");
  // One that has stopped working may be replaced by another person's.
  if (hasSecret(secret)) sessionStorage.clear();
  if (key) sessionStorage.setItem("keelson.key", key);
  sessionStorage.setItem(`keelson.${secret}`, value);
  location.reload();
}

export function signOut(): void {
  sessionStorage.clear();
  location.replace(import.meta.env.BASE_URL);
}
