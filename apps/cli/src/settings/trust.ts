import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest, homePath } from "./home.ts";

/** Something that a folder's own files ask for, and that only a trusted folder gets. */
export interface Privilege {
  /** What it would do, for the person who decides. */
  effect: string;
  /** All of the setting, so that any change to it needs trust again. */
  setting: unknown;
}

/** What the user has allowed one folder to do. Each grant is a file in Keelson's home, out of the folder's reach. */
export class Trust {
  readonly #grants: string;

  constructor(folder: string) {
    this.#grants = homePath("trusted", digest(realpathSync(folder)));
  }

  has(privilege: Privilege): boolean {
    return existsSync(join(this.#grants, digest(privilege)));
  }

  grant(privileges: readonly Privilege[]): void {
    mkdirSync(this.#grants, { recursive: true, mode: 0o700 });
    for (const privilege of privileges) writeFileSync(join(this.#grants, digest(privilege)), "");
  }

  revoke(): void {
    rmSync(this.#grants, { recursive: true, force: true });
  }
}
