import assert from "node:assert/strict";
import { test } from "node:test";
import { SharedStream } from "../src/api/sharing";

/** Tabs that hear each other at once, each with a stream that the test feeds. */
function browser(context) {
  context.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const tabs = [];
  const open = (key, optional = false, hidden = false) => {
    context.mock.timers.tick(2);
    const tab = { got: [], hidden, closing: new AbortController() };
    const read = (feed, stop) => {
      Object.assign(tab, { feed, isReading: () => !stop.aborted });
      return new Promise(() => {});
    };
    const others = {
      post: (post) => tabs.map((other) => other !== tab && !other.frozen && other.hear?.(post)),
      listen: (hear, used, _closed, stop) => {
        Object.assign(tab, { hear: (post) => stop.aborted || hear(post), used });
      },
      isHidden: () => tab.hidden,
    };
    tabs.push(tab);
    tab.stream = new SharedStream({ key, read, receive: (it) => tab.got.push(it), isOptional: () => optional }, others);
    tab.done = tab.stream.run(tab.closing.signal);
    return tab;
  };
  return {
    open,
    readers: () => tabs.map((tab) => Number(tab.isReading())).join(""),
    wait: (ms) => context.mock.timers.tick(ms),
  };
}

test("the newest tab reads for all, and the earlier one stops only once it has a message", (context) => {
  const { open, readers } = browser(context);
  const [first, second] = [open("me"), open("me")];
  assert.deepEqual([readers(), first.stream.leads.value], ["11", false]);
  second.feed("a", true);
  assert.deepEqual([readers(), first.got, second.got], ["01", ["a"], ["a"]]);
});

test("another tab takes over when it is used, and when the reader closes or falls silent", async (context) => {
  const { open, readers, wait } = browser(context);
  const [first, second, third] = [open("me"), open("me"), open("me")];
  third.feed("a");
  wait(2);
  first.used();
  first.feed("b");
  assert.equal(readers(), "100");
  first.frozen = true;
  wait(7000);
  for (const tab of [second, third]) if (tab.isReading()) tab.feed("c");
  assert.equal(readers().slice(1).replace("0", ""), "1");
  const [reader, other] = second.isReading() ? [second, third] : [third, second];
  reader.closing.abort();
  await reader.done;
  assert.deepEqual([reader.isReading(), other.isReading()], [false, true]);
});

test("a tab that opens in the background leaves the lead to the one in view", (context) => {
  const { open } = browser(context);
  const tabs = [open("me"), open("me", false, true)];
  assert.deepEqual(
    tabs.map(({ stream }) => stream.leads.value),
    [true, false],
  );
});

test("optional streams pause while hidden or outnumbered, and the player's own never do", (context) => {
  const { open, readers } = browser(context);
  const [own, oldest, , newest] = [open("me"), open("a", true), open("b", true), open("c", true)];
  assert.equal(readers(), "1011");
  own.hidden = newest.hidden = true;
  for (const tab of [own, newest, oldest]) tab.used();
  assert.equal(readers(), "1110");
});
