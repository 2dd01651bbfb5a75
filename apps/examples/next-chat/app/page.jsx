import { redirect } from "next/navigation";
import { loadThread } from "../agent.js";
import { Chat } from "./chat.jsx";

/** The address names the thread, so a reload or a restart comes back to it. */
export default async function Page({ searchParams }) {
  const { thread } = await searchParams;
  if (!thread) redirect(`/?thread=${crypto.randomUUID()}`);
  return <Chat id={thread} stored={await loadThread(thread)} />;
}
