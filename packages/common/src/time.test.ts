import { getEventListeners } from "node:events";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { backOff, backoffDelay, sleep, startTimer, withDeadline } from "./index.ts";

const DAY = 86_400_000;
const open = new AbortController().signal;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a timer of any length fires at its time, and not a millisecond before", () => {
  const check = (ms) => {
    const fire = vi.fn();
    startTimer(ms, fire);
    vi.advanceTimersByTime(ms - 1);
    expect(fire).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect(fire).toHaveBeenCalledOnce();
  };
  const examples = [[2 ** 31 - 1], [2 ** 31], [30 * DAY]];
  fc.assert(fc.property(fc.integer({ min: 1, max: 400 * DAY }), check), { seed: 1, examples });
});

test("an infinite timer never fires, and can be cancelled at any time", () => {
  const fire = vi.fn();
  const cancel = startTimer(Infinity, fire);
  vi.advanceTimersByTime(400 * DAY);
  cancel();
  expect([fire.mock.calls, vi.getTimerCount()]).toEqual([[], 0]);
});

test("an aborted sleep gives the reason, and leaves no timer or listener", async () => {
  const stop = new AbortController();
  const sleeping = sleep(30 * DAY, stop.signal);
  stop.abort(new Error("enough"));
  await expect(sleeping).rejects.toThrow("enough");
  await expect(sleep(1, stop.signal)).rejects.toThrow("enough");
  expect([vi.getTimerCount(), getEventListeners(stop.signal, "abort")]).toEqual([0, []]);
});

test.each([
  [30 * DAY, "done"],
  [Infinity, "done"],
  [28 * DAY, "late"],
])("work of 29 days under a deadline of %d ms is %s", async (ms, outcome) => {
  const work = (signal) => sleep(29 * DAY, signal).then(() => "done");
  const result = withDeadline(ms, open, work, () => "late");
  await vi.advanceTimersByTimeAsync(29 * DAY);
  expect([await result, vi.getTimerCount()]).toEqual([outcome, 0]);
});

test("the caller's abort is not taken for the deadline", async () => {
  const work = (signal) => sleep(DAY, signal);
  await expect(withDeadline(5, AbortSignal.abort(new Error("stop")), work, () => "late")).rejects.toThrow("stop");
});

test("waits grow up to the longest, and jitter at most doubles them", () => {
  const backoff = { initialDelayMs: 100, maxDelayMs: 500 };
  expect([1, 2, 3, 4, 5_000].map((attempt) => backoffDelay(backoff, attempt))).toEqual([100, 200, 400, 500, 500]);
  vi.spyOn(Math, "random").mockReturnValueOnce(0.999);
  expect(backoffDelay({ ...backoff, jitter: true }, 2)).toBe(400);
});

test("a server's wait is added, and one that is too long ends the retries", async () => {
  const [backoff, start] = [{ initialDelayMs: 100, maxDelayMs: 500 }, Date.now()];
  expect(await backOff(backoff, 1, open, 501)).toBe(false);
  const [retry] = await Promise.all([backOff(backoff, 1, open, 300), vi.runAllTimersAsync()]);
  expect([retry, Date.now() - start]).toEqual([true, 400]);
});
