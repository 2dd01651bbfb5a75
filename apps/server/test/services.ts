// Starts PostgreSQL and Redis for a parent process, and stops them when it lets go.
import { startPostgres } from "../../../packages/storage/test/postgres-server.ts";
import { startRedis } from "./redis-server.ts";

const postgres = await startPostgres();
const redis = await startRedis({ persistent: false }).catch(async (error) => {
  await postgres.stop();
  throw error;
});
process.on("disconnect", () => Promise.all([postgres.stop(), redis.stop()]));
process.send?.({ postgres: postgres.url, redis: redis.url });
