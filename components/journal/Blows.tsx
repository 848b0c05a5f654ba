import type { ComponentChildren } from 'preact';
import type { BlowInput, Standing } from '../../engine/desk/fights/rules/blows';
import { blowOffered, rehearseBlow, standingOf } from '../../engine/desk/fights/rules/blows';
import { GM_ONLY } from '../../engine/model/audience';
import type { Blow, Owed } from '../../engine/model/blow';
import type { Entry } from '../../engine/model/entry';
import { eventOf } from '../../engine/model/event';
import type { Fight } from '../../engine/model/fight';
import { isDown, labelOf, pointsOf } from '../../engine/model/fight';
import { findCall } from '../../engine/model/roll-call';
import type { Cast } from '../../engine/sheets/cast';
import { capitalised, numeral } from '../../engine/words';
import type { Candidate } from '../game-kit/TargetPicker';
import { Button } from '../kit/Button';
import { Chips, Toggle } from '../kit/Chips';
import { mayShow, Private } from '../kit/Veil';
import { OwedSave } from '../players/OwedSave';
import { listedEntries } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { cast } from '../store/sheets';
import './blows.css';

// What damage did to the rows of the running fight, under the result that it came from. It is all the GM's secret.

/** Those whom the screen may name. */
export function candidatesIn(fight: Fight | undefined): Candidate[] {
  const rows = fight?.order.filter(({ hidden }) => !hidden || mayShow(GM_ONLY)) ?? [];
  return rows.map((one) => ({ key: one.id, name: labelOf(one), isDown: isDown(one) }));
}

interface HostOwedProps {
  row: string;
  name: string;
  owed: Owed;
  /** Where nothing beside it says whose it is. */
  isNamed?: boolean;
}

export function HostOwed({ row, name, owed, isNamed }: HostOwedProps) {
  const answer = (does: 'roll' | 'keep' | 'end') =>
    sendToCampaign('keepConcentration', { id: row, key: owed.key, does });
  return <OwedSave owed={owed} name={name} isNamed={isNamed} answer={answer} />;
}

/** The presses that a row's share of a blow may call for besides: a trait that has a condition, or a save. */
function Besides({ blow, standing, isNamed }: { blow: number; standing: Standing; isNamed?: boolean }) {
  const { row, name, traits, resistances, owes } = standing;
  const resist = () =>
    owes?.failed
      ? sendToCampaign('keepConcentration', { id: row, key: owes.key, does: 'resist' })
      : sendToCampaign('settleBlow', { blow, row, resist: true });
  return (
    <>
      {(traits.length > 0 || resistances !== undefined) && (
        <div class="blow-besides row wrap">
          {traits.map(({ place, words, applies }) => (
            <Toggle
              key={place}
              checked={applies}
              onChange={(applies) => sendToCampaign('settleBlow', { blow, row, trait: { place, applies } })}
            >
              {capitalised(words)}
            </Toggle>
          ))}
          {resistances !== undefined && (
            <Button look="chip" onClick={resist}>
              Legendary resistance <small>{resistances} left</small>
            </Button>
          )}
        </div>
      )}
      {owes && <HostOwed row={row} name={name} owed={owes} isNamed={isNamed} />}
    </>
  );
}

function BlowRow({ blow, standing }: { blow: number; standing: Standing }) {
  const { row, name, hidden, isDown, save, share, shares, notes } = standing;
  const words = [isDown && 'down', hidden && 'hidden', ...notes].filter(Boolean).join(', ');
  return (
    <li>
      <div class="blow-row row">
        <span class="grow">
          <strong>{name}</strong> {words && <span class="hint">{words}</span>}
        </span>
        {save && (
          <span class={save.state === 'failed' ? 'bad' : 'good'}>
            {save.state === 'resisted' ? 'Resisted' : save.outcome} <b>{numeral(save.total)}</b>
          </span>
        )}
        {shares.length > 0 && (
          <Chips
            label={`What ${name} takes`}
            options={shares.toReversed().map(({ share, amount }) => ({
              value: share,
              label: (
                <>
                  <span class="unseen">{capitalised(share)}, </span>
                  <span title={capitalised(share)}>{numeral(amount)}</span>
                </>
              ),
            }))}
            value={share}
            onChange={(share) => sendToCampaign('settleBlow', { blow, row, share })}
          />
        )}
      </div>
      <Besides blow={blow} standing={standing} />
    </li>
  );
}

/** Under an entry of the fight's. A line that has just been typed has room only for the saves that are owed. */
export function BlowRows({ entry, isOpen }: { entry: Entry; isOpen: boolean }) {
  const fight = cast.value?.board.fight;
  const blow = fight?.blows?.find(({ id }) => id === eventOf(entry, 'fight')?.blow);
  if (!blow || !cast.value) return null;
  const all = standingOf(fight, cast.value, blow.id);
  // Any later entry of a blow's is a correction, or a save that it called for.
  if (!isOpen || blow.id !== entry.number) {
    const isNews = isOpen || (blow.of === undefined && listedEntries.value[0]?.number === blow.id);
    const owing = isNews && mayShow(GM_ONLY) ? all.filter(({ owes }) => owes) : [];
    return owing.length === 0 ? null : (
      <div class="blow-owed">
        {owing.map((standing) => (
          <Besides key={standing.row} blow={blow.id} standing={{ ...standing, traits: [] }} isNamed />
        ))}
      </div>
    );
  }
  return <BlowTable blow={blow} all={all} />;
}

/** Under the entry of a call for saves, what its damage did. */
export function CalledBlows({ entry, isOpen }: { entry: Entry; isOpen: boolean }) {
  const held = isOpen ? cast.value : undefined;
  const call = held && findCall(held.board, eventOf(entry, 'roll call')?.key);
  if (!held || !call) return null;
  const { fight } = held.board;
  const blows = new Set(call.called.flatMap(({ row = '' }) => blowOffered(fight, call.forced?.of, row) ?? []));
  return (
    <>
      {[...blows].map((blow) => (
        <BlowTable key={blow.id} blow={blow} all={standingOf(fight, held, blow.id)} />
      ))}
    </>
  );
}

function BlowTable({ blow, all }: { blow: Blow; all: Standing[] }) {
  const shares = all.map((standing) => standing.shares).toSorted((one, other) => other.length - one.length)[0] ?? [];
  return all.length === 0 ? null : (
    <div class="blow">
      <Private what="what each one takes" instead={null}>
        <p class="blow-head row hint">
          <span class="grow">{blow.save && `DC ${blow.save.dc}`}</span>
          {shares.toReversed().map(({ share }) => (
            <span key={share} aria-hidden>
              {share}
            </span>
          ))}
        </p>
        <ul class="blow-rows" aria-label="What each one takes">
          {all.map((standing) => (
            <BlowRow key={standing.row} blow={blow.id} standing={standing} />
          ))}
        </ul>
      </Private>
    </div>
  );
}

interface DamageLineProps {
  cast: Cast;
  entry: Entry;
  /** What its first button would deal. */
  offered: BlowInput;
  children: ComponentChildren;
}

/**
 * A roll's damage beside its buttons. What it will call for is drawn before it is dealt, out of use, so that dealing it
 * moves no button.
 */
export function DamageLine({ cast, entry, offered, children }: DamageLineProps) {
  const { board } = cast;
  const [row, another] = offered.rows;
  const dealt = blowOffered(board.fight, entry.number, row ?? '');
  const isOfOne = !another && !offered.save;
  const fight =
    dealt || !isOfOne ? board.fight : rehearseBlow({ ...board, lastMove: [] }, cast, 'roll20', offered).after;
  const blow = isOfOne ? blowOffered(fight, entry.number, row ?? '')?.id : undefined;
  const [standing] = standingOf(fight, cast, blow);
  const one = dealt && isOfOne && board.fight?.order.find(({ id }) => id === row);
  const dice = entry.rows?.flatMap(({ hint }) => hint ?? []).join('; ');
  return (
    <>
      <div class="damage-line row">
        <p class="grow" title={dice}>
          {offered.parts?.map(({ amount, kind }) => `${numeral(amount)} ${kind ?? 'damage'}`).join(' + ')}{' '}
          <span class="hint truncate">{one ? `${labelOf(one)}: ${isDown(one) ? 'down' : pointsOf(one)}` : dice}</span>
        </p>
        {children}
      </div>
      {standing && blow !== undefined && (
        <fieldset disabled={!dealt}>
          {standing.notes.length > 0 && <p class="hint">{capitalised(standing.notes.join(', '))}</p>}
          <Besides blow={blow} standing={standing} />
        </fieldset>
      )}
    </>
  );
}
