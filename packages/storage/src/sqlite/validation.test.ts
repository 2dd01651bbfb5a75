import { sqliteCheckpointer } from "keelson/sqlite";
import { validationSuite } from "../../test/validation.ts";

validationSuite(() => sqliteCheckpointer(":memory:"));
