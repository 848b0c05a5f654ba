import { batch } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Result } from '../../engine/result';
import { decode, type Slot } from '../../engine/save/record';
import { Reader } from '../../engine/save/transaction';
import { present } from '../../engine/values';

export type Changes = Record<string, { newValue?: unknown }>;

const listeners = new Set<(changes: Changes) => void>();
let listening = false;

/** One command's writes arrive as one event, and redraw the screen once. */
export function onStored(listener: (changes: Changes) => void): () => void {
  if (!listening) {
    listening = true;
    browser.storage.local.onChanged.addListener((changes) =>
      batch(() => {
        for (const each of [...listeners]) each(changes);
      }),
    );
  }
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** It remembers what it has read, so use a new one for each job. */
export function newReader(): Reader {
  return new Reader(browser.storage.local);
}

const copies = new Map<string, Promise<unknown>>();
let isCopying = false;

/** For the previews, which consult the same records at every key: each is fetched once, and kept up to date. */
export function copyingReader(): Reader {
  if (!isCopying) {
    isCopying = true;
    onStored((changes) => {
      for (const [key, { newValue }] of Object.entries(changes))
        if (copies.has(key)) copies.set(key, Promise.resolve(newValue));
    });
  }
  return new Reader({
    ...browser.storage.local,
    async get(keys) {
      const missing = keys.filter((key) => !copies.has(key));
      const fetched = missing.length > 0 ? browser.storage.local.get(missing) : undefined;
      for (const key of missing)
        copies.set(
          key,
          present(fetched).then((stored) => stored[key]),
        );
      return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await copies.get(key)])));
    },
  });
}

/** Gives a record's value now and at each change. `ready` resolves after the first. */
export function watch<Value>(slot: Slot<Value>, show: (value: Result<Value>) => void) {
  let superseded = false;
  const unlisten = onStored((changes) => {
    const change = changes[slot.key];
    if (!change) return;
    superseded = true;
    show(decode(slot, change.newValue));
  });
  const ready = browser.storage.local.get(slot.key).then((stored) => {
    if (!superseded) show(decode(slot, stored[slot.key]));
  });
  const stop = () => {
    superseded = true;
    unlisten();
  };
  return { ready, stop };
}

/** A record that only one screen needs, for as long as that screen is drawn. Undefined until it is read. */
export function useStored<Value>(slot: Slot<Value>): Result<Value> | undefined {
  const [held, setHeld] = useState<{ key: string; value: Result<Value> }>();
  useEffect(() => watch(slot, (value) => setHeld({ key: slot.key, value })).stop, [slot.key]);
  return held?.key === slot.key ? held.value : undefined;
}
