/** The flags that say which agent to build. A thread remembers them. */
export interface AgentFlags {
  model?: string;
  baseUrl?: string;
  dir?: string;
  agent?: string;
  plan?: boolean;
}

export interface StoreFlags {
  db?: string;
  json?: boolean;
}

export interface RunFlags extends AgentFlags, StoreFlags {
  thread?: string;
  continue?: boolean;
  yes?: boolean;
}

export interface ResumeFlags extends RunFlags {
  approve?: boolean;
  reject?: string | true;
  answer?: string;
}
