import { messageOf } from "@keelson/common";
import { type AgentInfo, KeelsonError, type State, type Write } from "@keelson/engine";

/** The middleware that say how their state in this subagent joins its parent's. */
export function joinersOf({ middleware, spec }: AgentInfo): AgentInfo["middleware"] {
  return middleware.filter((each) => each.join && spec.parent?.middleware.includes(each));
}

/** What a parent takes from the state of a subagent that has ended. */
export async function joinWrites(subagent: AgentInfo, state: State, parent: State, joined?: State): Promise<Write[]> {
  const writes: Write[] = [];
  for (const middleware of joinersOf(subagent)) {
    try {
      writes.push(...Object.entries((await middleware.join?.(state, parent, joined)) ?? {}));
    } catch (cause) {
      throw new KeelsonError("INVALID_MIDDLEWARE", `${messageOf(cause)} (thrown in ${middleware.name}.join)`, {
        cause,
      });
    }
  }
  return writes;
}
