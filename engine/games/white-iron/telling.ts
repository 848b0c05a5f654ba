import * as v from 'valibot';
import { refuse } from '../../result';
import { isSecretValue, plainValue } from '../maybe-secret';
import { drainRows } from './shortages';
import { move, RESOURCES } from './state';

const masked = () =>
  refuse('masked', 'The next result is set to be GM-only, so nobody was told. Take the mask off first.');
const known = () => refuse('known', 'The players know that already.');

export const tellDice = move({
  name: 'Tell the players a resource’s drain dice',
  during: ['prediction', 'merchants', 'drain'],
  input: v.object({ resource: v.picklist(RESOURCES) }),
  play({ phase: { winter }, input: { resource }, turn }) {
    if (turn.secret) return masked();
    if (winter[resource].known) return known();
    winter[resource].known = true;
    turn.tell({ title: 'The signs are plain', outcome: `${resource} faces ${winter[resource].dice}d100` });
  },
});

export const tellDrain = move({
  name: 'Tell the players the drain',
  during: ['downtime', 'thawing'],
  input: v.object({}),
  play({ state: { annal }, turn }) {
    if (turn.secret) return masked();
    const drain = plainValue(annal.drain);
    if (!drain || !isSecretValue(annal.drain)) return known();
    annal.drain = drain;
    turn.tell({ title: `What the winter of year ${annal.year} took`, rows: drainRows(annal, drain) });
  },
});
