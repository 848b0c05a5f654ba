import { type ReadonlySignal, signal } from '@preact/signals';
import { type FunctionComponent, render } from 'preact';
import browser from 'webextension-polyfill';
import { OUTLOOK } from '../../engine/protocol/players';
import type { Projection } from '../../engine/views/projection';
import { request } from '../../platform/deliver';
import { askForOutlook, type Outlook } from '../../platform/onlookers';
import { type PictureSource, Pictures } from '../kit/Picture';
import { storedPictures } from './stored-pictures';
import '../kit/base.css';
import '../kit/inter.css';

/** The worker's outlook, once it has come, and each new one. */
export function followOutlook(): ReadonlySignal<Outlook | undefined> {
  const outlook = signal<Outlook | undefined>(undefined);
  browser.runtime.onMessage.addListener((message: unknown, { tab }: { tab?: unknown }) => {
    const told = (message as Partial<Record<typeof OUTLOOK, Outlook>> | null)?.[OUTLOOK];
    // The worker has no tab, and a script in someone else's page always has.
    if (!told || tab) return undefined;
    // A worker that has slept has forgotten what it last sent, and a secret write must redraw nothing.
    if (JSON.stringify(told) !== JSON.stringify(outlook.peek())) outlook.value = told;
    return Promise.resolve(true);
  });
  void request(askForOutlook, null).then((reply) => {
    outlook.value ??= reply.ok ? reply.value : { theme: 'system' };
  });
  return outlook;
}

/** Starts a page that players may see. The worker sends it the projection, and it reads only the pictures named there. */
export function mountOnlooker(Page: FunctionComponent<{ projection: Projection | undefined }>): void {
  const outlook = followOutlook();
  outlook.subscribe((now) => {
    if (now) document.documentElement.dataset.theme = now.theme;
  });
  const storedPicture = storedPictures();
  const pictures: PictureSource = {
    async get(hash) {
      const isShown = outlook.peek()?.projection?.cards.some((card) => card.pictures?.includes(hash));
      return isShown ? storedPicture(hash) : undefined;
    },
    whenMissing: 'The GM’s panel says what to do.',
  };
  const Surface = () => (outlook.value ? <Page projection={outlook.value.projection} /> : null);
  render(
    <Pictures.Provider value={pictures}>
      <Surface />
    </Pictures.Provider>,
    document.body,
  );
}
