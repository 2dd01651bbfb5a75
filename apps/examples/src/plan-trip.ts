// A trip on a budget: one plan is refused as too dear, a flight is sold out, and the hotel is booked once.
import assert from "node:assert/strict";
import { createPlanAgent, createTool, type PlanStep } from "keelson";
import { toolCall } from "keelson/testing";
import { z } from "zod";
import { exampleModel, scripted } from "./support/model.ts";

const PRICES = { morning: 2_800, evening: 3_400, business: 9_000, inn: 2_400, tower: 6_000 };
const booked: string[] = [];
const bookFlight = createTool({
  name: "book_flight",
  description: "Books Beijing to Tokyo and back: morning 2,800, evening 3,400, business 9,000.",
  schema: z.object({ option: z.enum(["morning", "evening", "business"]) }),
  run: ({ option }) => (option === "morning" ? "sold out" : `Booking ${booked.push(option)}: ${option} flight`),
});
const bookHotel = createTool({
  name: "book_hotel",
  description: "Books three nights in Tokyo: inn 2,400, tower 6,000.",
  schema: z.object({ option: z.enum(["inn", "tower"]) }),
  run: ({ option }) => `Booking ${booked.push(option)}: ${option}`,
});
const priceOf = ({ args }: PlanStep): number => PRICES[args?.option as keyof typeof PRICES] ?? 0;

const trip = (flight: string, hotel: string): ReturnType<typeof toolCall>[] => [
  toolCall("submit_plan", {
    steps: [
      { id: "flight", description: "Book the flight", tool: "book_flight", args: { option: flight } },
      { id: "hotel", description: "Book the hotel", tool: "book_hotel", args: { option: hotel } },
      {
        id: "itinerary",
        description: "Write the itinerary",
        tool: "write_file",
        args: { file_path: "/trip.md", content: "# Three days in Tokyo\n{{flight}}\n{{hotel}}\n" },
        depends_on: ["flight", "hotel"],
      },
    ],
  }),
];
const model = exampleModel([
  trip("morning", "tower"),
  trip("morning", "inn"),
  trip("evening", "inn"),
  "Booked. See /trip.md.",
]);

// #region policy
const agent = createPlanAgent({
  model,
  tools: [bookFlight, bookHotel],
  policy: { maxReplans: 2, budget: { limit: 8_000, cost: priceOf } },
  trigger: (step) => (step.result === "sold out" ? "replan" : "continue"),
});
// #endregion

const request =
  "Book a three-day trip from Beijing to Tokyo for at most 8,000. I prefer the morning flight. Save the itinerary.";
const { plan, messages, files } = await agent.invoke({ messages: request });
for (const message of messages) if (message.type === "tool") console.log(`${message.text}\n`);

assert.deepEqual([plan?.status, plan?.replans, plan?.spent, booked], ["completed", 1, 5_800, ["inn", "evening"]]);
if (scripted) {
  assert.match(messages[2]?.text ?? "", /would cost 8800 and the budget is 8000/);
  assert.match(String(files["/trip.md"]?.content), /evening flight/);
}
