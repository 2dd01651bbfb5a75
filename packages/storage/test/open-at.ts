import { postgresCheckpointer } from "keelson/postgres";
import { sqliteCheckpointer } from "keelson/sqlite";

/** A place is the path of a file, or a URL with the schema after a "#". */
export async function openAt(place: string, options = {}) {
  const [url, schema] = place.split("#");
  return schema ? postgresCheckpointer(url, { ...options, schema }) : sqliteCheckpointer(place, options);
}
