import type { Scripting } from 'webextension-polyfill';
import { ok, type Result } from '../../../engine/result';
import { type ChatScript, REVIEW_MS } from '../../../platform/chat-script';
import { inject, PATIENCE_MS } from './tabs';

type Target = Scripting.InjectionTarget;

/** Puts our script for chat boxes into every frame of the tab that we may enter. */
export async function loadChatScript(tabId: number): Promise<Result<Target>> {
  const target = { tabId, allFrames: true };
  const loaded = await inject({ target, files: ['/chat-box.js'] });
  return loaded.ok ? ok(target) : loaded;
}

function dispatch(name: keyof ChatScript, args: never[]): unknown {
  const { sidetableChat } = globalThis as { sidetableChat?: Record<string, (...args: never[]) => unknown> };
  return sidetableChat?.[name]?.(...args);
}

/** Calls a function of our script for chat boxes in each frame. Frames that return nothing are left out. */
export async function inFrames<Name extends keyof ChatScript>(
  target: Target,
  name: Name,
  ...args: Parameters<ChatScript[Name]>
) {
  type Answer = NonNullable<Awaited<ReturnType<ChatScript[Name]>>>;
  const patience = name === 'send' ? PATIENCE_MS.post : PATIENCE_MS.look + (name === 'review' ? REVIEW_MS : 0);
  const answers = await inject({ target, func: dispatch as () => unknown, args: [name, args] }, patience);
  if (!answers.ok) return [];
  return answers.value.flatMap(({ frameId, result }) => (result ? [{ frameId, answer: result as Answer }] : []));
}
