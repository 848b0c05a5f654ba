import * as v from 'valibot';
import type { RelayTrial } from '../../engine/model/relays';
import { range } from '../../engine/values';
import { KINDS, signer } from './bus';
import { newKey, publicKeyOf, seal } from './keys';
import { type Message, Relay } from './relay';
import type { Connect } from './subscription';

/** In characters before sealing: a dozen, of which the last is near the largest that play sends. */
const SIZES = [...range(1, 11).map(() => 2000), 40_000];
/** For each message. */
const LONGEST = 10_000;
/** A press crosses a relay twice, and past this a player would be kept waiting. */
const TOO_SLOW = 1500;

/** Sends a burst such as play makes, under a throwaway key, each when the last has been taken and has come back. It stops at a refusal. */
export function roundTrip(address: string, connect: Connect): Promise<RelayTrial> {
  const key = newKey();
  const times: number[] = [];
  return new Promise((resolve) => {
    let sent: { message: Message; content: string; at: number; took?: number } | undefined;
    const giveUp = () =>
      setTimeout(
        () => finish(sent?.took === undefined ? 'does not pass messages on' : 'does not answer our messages'),
        LONGEST,
      );
    let timer = giveUp();

    function finish(fault?: string) {
      const { state } = relay;
      clearTimeout(timer);
      relay.close();
      const milliseconds = fault ? undefined : times.sort((a, b) => a - b)[SIZES.length / 2];
      const slowness = (milliseconds ?? 0) > TOO_SLOW ? `takes ${milliseconds} ms to pass a message on` : undefined;
      const after = times.length > 0 ? `, after ${times.length} of ${SIZES.length} messages` : '';
      const problem = fault ? fault + after : slowness;
      resolve({ ...state, problem, milliseconds, fit: !problem });
    }

    function goOn() {
      if (sent?.took !== undefined && relay.hasTaken(sent.message)) {
        times.push(sent.took);
        sent = undefined;
        clearTimeout(timer);
        timer = giveUp();
      }
      const size = SIZES[times.length];
      if (relay.state.problem || size === undefined) return finish(relay.state.problem);
      if (sent || !relay.isReady) return;
      const content = seal(' '.repeat(size), key);
      const message = { errand: content, pieces: [signer(key, KINDS.toSeats, [], content)] };
      sent = { message, content, at: Date.now() };
      relay.offer(message);
    }

    const relay = new Relay(address, [{ kinds: [KINDS.toSeats], authors: [publicKeyOf(key)], limit: 1 }], connect, {
      onEvent(event) {
        if (!sent || !v.is(v.object({ content: v.literal(sent.content) }), event)) return;
        sent.took ??= Date.now() - sent.at;
        goOn();
      },
      onChange: goOn,
      isAlone: () => true,
    });
  });
}
