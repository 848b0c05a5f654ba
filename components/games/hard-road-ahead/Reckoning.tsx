import { rewardSchema, TOPICS, tollSchema } from '../../../engine/games/hard-road-ahead/drafts';
import { EASES, ITEMS, type Item, type OwnTrack } from '../../../engine/games/hard-road-ahead/state';
import type { PublicView } from '../../../engine/games/hard-road-ahead/views';
import { present } from '../../../engine/values';
import { ShownChips } from '../../game-kit/ShownChips';
import { useStepDraft } from '../../game-kit/step-draft';
import { type ChipOption, Chips } from '../../kit/Chips';
import type { Props } from './props';
import { QuestStep } from './QuestStep';

type Gauge<Name> = Omit<PublicView['ownTracks'][number], 'name'> & { name: Name };

function raises<Name extends string>(gauges: Gauge<Name>[], fatally: string) {
  return gauges.map(({ name, level, onTheBrink }) => ({
    value: name,
    label: name,
    detail: onTheBrink ? fatally : `${level} → ${level + 1}`,
  }));
}

/** What is offered first, so that nobody ends the game by not looking. */
function lowest<Name>(gauges: Gauge<Name>[]): Name {
  return present(gauges.toSorted((a, b) => a.level - b.level)[0]).name;
}

interface TilesProps<Value> extends Pick<Props, 'hands'> {
  label: string;
  /** Whose tracks they are. */
  whose?: string;
  options: ChipOption<Value>[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** The World chooses, and everyone else watches. */
function Tiles<Value>({ hands, whose, ...chips }: TilesProps<Value>) {
  const tiles = hands.includes('world') ? (
    <Chips tiles {...chips} />
  ) : (
    <ShownChips tiles {...chips} chosen={[chips.value]} />
  );
  if (!whose) return tiles;
  return (
    <div class="road-side">
      <span class="hint" aria-hidden>
        {whose}
      </span>
      {tiles}
    </div>
  );
}

/** A roll's cost, or the price of a failed quest, which always hurts the loved one and may spare the Young Person. */
export function Toll(props: Props) {
  const { view, play, hands } = props;
  const failed = view.stage === 'price';
  const theirs = view.lovedTracks.filter(({ name }) => failed || view.lovedCosts.includes(name));
  const gentlest = lowest(view.ownTracks);
  const [picked, change] = useStepDraft(TOPICS.toll, view.step, { own: gentlest }, tollSchema);
  const { own } = picked;
  const loved =
    theirs.length > 0 ? (theirs.find(({ name }) => name === picked.loved)?.name ?? lowest(theirs)) : undefined;
  const spending = { spends: [TOPICS.toll] };
  const main = failed
    ? { label: 'Pay the price', run: () => play('escape', { loved: present(loved), own }, spending) }
    : { label: 'Take the cost', run: () => play('pay', { own: own ?? gentlest, loved }, spending) };
  const what = failed ? 'Price' : 'Cost';
  return (
    <QuestStep
      {...props}
      title={failed ? <span class="bad">Quest failed</span> : 'The cost'}
      main={hands.includes('world') && main}
    >
      <div class="road-choices">
        <Tiles<OwnTrack | undefined>
          hands={hands}
          label={`${what} to ${view.young}`}
          whose={view.young}
          options={[...raises(view.ownTracks, 'collapses'), ...(failed ? [{ value: undefined, label: 'Waive' }] : [])]}
          value={own}
          onChange={(own) => change({ own })}
        />
        {loved && (
          <Tiles
            hands={hands}
            label={`${what} to ${view.loved}`}
            whose={view.loved}
            options={raises(theirs, 'dies')}
            value={loved}
            onChange={(loved) => change({ loved })}
          />
        )}
      </div>
    </QuestStep>
  );
}

export function Reward(props: Props) {
  const { view, play, hands } = props;
  const want = (item: Item) => view.tracks[EASES[item]] - view.items[item];
  const blank = { item: ITEMS.toSorted((a, b) => want(b) - want(a))[0] };
  const [picked, change] = useStepDraft(TOPICS.reward, view.step, blank, rewardSchema);
  const [item, relief] = [picked.item, view.relievable.find((track) => track === picked.relief)];
  const run = () => play('reward', { item, relief }, { spends: [TOPICS.reward] });
  return (
    <QuestStep
      {...props}
      title={<span class="good">Quest passed</span>}
      main={hands.includes('world') && { label: 'Take the reward', disabled: !item && !relief, run }}
    >
      <div class="road-choices">
        <Tiles<Item | undefined>
          hands={hands}
          label="Item"
          options={[
            ...ITEMS.map((value) => ({ value, label: value, detail: `have ${view.items[value]}` })),
            { value: undefined, label: 'No item' },
          ]}
          value={item}
          onChange={(item) => change({ item })}
        />
        {view.relievable.length > 0 && (
          <Tiles<OwnTrack | undefined>
            hands={hands}
            label="Relief"
            options={[
              ...view.relievable.map((name) => ({
                value: name,
                label: name,
                detail: `${view.tracks[name]} → ${view.tracks[name] - 1}`,
              })),
              { value: undefined, label: 'No relief' },
            ]}
            value={relief}
            onChange={(relief) => change({ relief })}
          />
        )}
      </div>
      {item && (
        <p class="hint">
          At home, each {item} takes 1 off {view.loved}’s {EASES[item]}. {view.needs[item] && <i>{view.needs[item]}</i>}
        </p>
      )}
    </QuestStep>
  );
}
