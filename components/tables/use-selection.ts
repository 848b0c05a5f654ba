import { useEffect } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { SELECTION_WAITING, takeSelection } from '../../engine/protocol/selection';
import { request } from '../../platform/deliver';
import { importing } from './importing';

/** A surface may start before or after the worker has a selection for it, so it asks at once and when told to. */
export function useSelection(): void {
  useEffect(() => {
    const take = async () => {
      const taken = await request(takeSelection, null);
      if (taken.ok && taken.value !== null) importing.value = taken.value;
    };
    const listen = (message: unknown): undefined => void (message === SELECTION_WAITING && take());
    browser.runtime.onMessage.addListener(listen);
    void take();
    return () => browser.runtime.onMessage.removeListener(listen);
  }, []);
}
