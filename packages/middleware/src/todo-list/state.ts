import { z } from "zod/v4";

/** One item of the `todos` in the state. */
export interface Todo {
  content: string;
  status: "pending" | "in_progress" | "completed";
}

export const todoSchema = z.object({
  content: z.string().describe("One step, in a few words"),
  status: z.enum(["pending", "in_progress", "completed"]).describe("How far it is"),
});

export const todoEvents = { todos: z.object({ todos: z.custom<Todo[]>() }) };
