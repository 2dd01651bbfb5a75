// A backend of your own, held to the conformance suite.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { FilesystemBackend } from "keelson";
import { backendConformance } from "keelson/testing";

const scratch = mkdtempSync(join(tmpdir(), "keelson-example-"));
const emptyFolder = (): string => mkdtempSync(join(scratch, "case-"));
const deleted: string[] = [];

// #region conformance
class AuditedBackend extends FilesystemBackend {
  override async delete(path: string) {
    const result = await super.delete(path);
    if (!result.error) deleted.push(path);
    return result;
  }
}

for (const { name, run } of backendConformance(() => new AuditedBackend({ rootDir: emptyFolder() }))) test(name, run);
// #endregion

after(() => {
  rmSync(scratch, { recursive: true });
  assert.ok(deleted.length > 0);
});
