import { takeFace } from '../checks/throw';
import { parseSeries } from '../dice/series';
import type { Dice } from '../dice/source';
import { tellSeries } from '../dice/tell';
import type { Die, Row } from '../model/entry';
import type { Played } from '../model/sheet';
import { unwrap } from '../result';
import { range } from '../values';
import { numeral } from '../words';
import type { Prepared } from './attempt';
import type { Judgement } from './judgement';

// The dice that follow an attack's check, which only its result can decide, or those of an action that has no check.

type Fell = NonNullable<Played['damageFell']>;

export interface Damage {
  /** One for each part. */
  rows: Row[];
  dice: Die[];
  /** What the entry's event holds of it. */
  kept: Pick<Played, 'damage' | 'damageFell' | 'critical'>;
}

const withDiceTwice = (dice: string) =>
  dice.replace(/(?<![\p{L}\d])(\d*)(?=d\d)/giu, (count) => String(2 * Number(count || 1)));

/** Dice that show the faces which `stand` before any is thrown anew. Those that are thrown join them. */
function reusing(stand: Fell, dice: Dice): Dice {
  const unused = [...stand];
  return {
    roll(batch) {
      const faces = range(1, batch.count).flatMap(() => takeFace(unused, batch.sides) ?? []);
      const fresh = faces.length < batch.count ? dice.roll({ ...batch, count: batch.count - faces.length }) : [];
      for (const face of fresh) stand.push([batch.sides, face]);
      return [...faces, ...fresh];
    },
  };
}

/** A flag's rule comes before the outcome's, save that a miss does no damage whatever its flags. */
export function throwDamage(prepared: Prepared, { outcome, flags }: Judgement, dice: Dice, before: Fell = []): Damage {
  const written = prepared.move ? prepared.damage : prepared.dice;
  const rule = outcome?.damage === 'none' ? 'none' : (flags.findLast((flag) => flag.damage)?.damage ?? outcome?.damage);
  const [scale, scaled] = rule === 'twice' ? [2, ', doubled'] : rule === 'half' ? [0.5, ', halved'] : [1, ''];
  const thrown = rule === 'dice twice' && written ? withDiceTwice(written) : written;
  const rolls = thrown === undefined || rule === 'none' ? [] : unwrap(parseSeries(thrown, prepared.dialect)).rolls;

  const fell = [...before];
  const source = reusing(fell, dice);
  const parts = rolls
    .flatMap((roll) => range(1, roll.times).map(() => ({ ...roll, times: 1 })))
    .map((roll) => {
      const { event, outcome: words = '', dice: shown = [] } = tellSeries({ rolls: [roll], gmOnly: false }, source);
      const amount = event?.type === 'roll' ? Math.max(0, Math.floor(event.sum.total * scale)) : undefined;
      const faces = shown.map(({ face }) => face).join(', ');
      const text = [amount === undefined ? words : numeral(amount), roll.comment].filter(Boolean).join(' ');
      const row = { label: 'Damage', text, hint: `${roll.text}${faces && `: ${faces}`}${scaled}` };
      return { amount, kind: roll.comment, shown, row };
    });
  const damage = parts.flatMap(({ amount, kind }) => (amount === undefined ? [] : { amount, kind }));
  return {
    rows: parts.map(({ row }) => row),
    dice: parts.flatMap(({ shown }) => shown),
    kept: {
      damage: prepared.sort && damage.length > 0 ? damage : undefined,
      damageFell: prepared.sort && fell.length > 0 ? fell : undefined,
      critical: rule === 'twice' || rule === 'dice twice' || undefined,
    },
  };
}
