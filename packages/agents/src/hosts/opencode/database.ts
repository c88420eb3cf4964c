// OpenCode keeps all its sessions in one SQLite file. Versions 1 and 2 use different tables.
import { MAX_TRANSCRIPT_BYTES, TOO_LARGE } from "@pith/compact";
import { queryDatabase } from "./sqlite.js";

/** By table, the query for a session's messages, each as `opencode export` prints it. */
const MESSAGES = {
  message: `
    SELECT json_object('info', json(data), 'parts', json(
      (SELECT json_group_array(json(data)) FROM (SELECT data FROM part WHERE message_id = message.id ORDER BY id))
    )) AS text FROM message WHERE session_id = ? ORDER BY time_created, id`,
  session_message:
    "SELECT json_set(data, '$.type', type) AS text FROM session_message WHERE session_id = ? ORDER BY seq",
};

function exportOf(path: string, query: string, session: string): string {
  const sizeQuery = `SELECT total(length(text)) FROM (${query})`;
  const [[size] = [0]] = queryDatabase<[number]>(path, sizeQuery, [session]);
  if (size > MAX_TRANSCRIPT_BYTES) throw new Error(TOO_LARGE);
  return `{"info":{},"messages":[${queryDatabase<[string]>(path, query, [session]).join(",")}]}`;
}

/** For each session's id, a function that gives its export. */
export function openCodeSessions(path: string): Map<string, () => string> {
  const tables = queryDatabase<[string]>(path, "SELECT name FROM other.sqlite_schema").flat();
  const sessions = new Map<string, () => string>();
  // A session that is in both tables was continued in version 2, so the later table wins.
  for (const [table, query] of Object.entries(MESSAGES)) {
    if (!tables.includes(table)) continue;
    for (const [session] of queryDatabase<[string]>(path, `SELECT DISTINCT session_id FROM ${table}`))
      sessions.set(session, () => exportOf(path, query, session));
  }
  return sessions;
}
