// Opens a database, and is killed as soon as a statement that matches the pattern has run.
import Sqlite from "better-sqlite3";
import pg from "pg";
import { openAt } from "./open-at.ts";

const [place, pattern] = process.argv.slice(2);
const dieAfter = (sql) => new RegExp(pattern).test(sql) && process.kill(process.pid, "SIGKILL");

const { exec } = Sqlite.prototype;
Sqlite.prototype.exec = function (sql) {
  exec.call(this, sql);
  dieAfter(sql);
  return this;
};

const { query } = pg.Client.prototype;
pg.Client.prototype.query = function (...args) {
  return query.apply(this, args)?.finally(() => dieAfter(args[0]));
};

await (await openAt(place)).close();
