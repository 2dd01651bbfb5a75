import { postgresCheckpointer } from "keelson/postgres";
import { expect, it, vi } from "vitest";

vi.mock("pg", () => Promise.reject(new Error("Cannot find package 'pg'")));

it("says what to install when an optional peer is missing", async () => {
  await expect(postgresCheckpointer("postgres://%2Fno-such-folder/threads")).rejects.toMatchObject({
    code: "MISSING_DEPENDENCY",
    message: expect.stringContaining("npm install pg @langchain/langgraph-checkpoint-postgres"),
  });
});
