import { Swords } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Standing, standingsOf } from '../../engine/commands/creatures';
import { FIGHT_NUMBERS, numberOn } from '../../engine/creatures/corrections';
import { cardRecords } from '../../engine/desk/cards/records';
import { cardsNamed } from '../../engine/desk/cards/search';
import { obstacle } from '../../engine/desk/fights/muster';
import { isSecret } from '../../engine/model/audience';
import type { Card } from '../../engine/model/card';
import { CARD_LIMITS } from '../../engine/model/card';
import { statsOf } from '../../engine/model/creature';
import { FIGHT_LIMITS } from '../../engine/model/fight';
import { creatureListSlot } from '../../engine/save/creatures';
import type { RecordsById } from '../../engine/save/record-kind';
import { present } from '../../engine/values';
import { listed, numeral, plural } from '../../engine/words';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { Form } from '../kit/Form';
import { complain, notify } from '../kit/Notices';
import { stopAtRefusedField } from '../kit/refused-field';
import { Stepper } from '../kit/Stepper';
import { Switch } from '../kit/Switch';
import { Private } from '../kit/Veil';
import { cardList } from '../store/cards';
import { masked, nextAudience } from '../store/mask';
import { campaign, campaignId, position } from '../store/mirror';
import { brought, showPlay } from '../store/opened';
import { sendToCampaign } from '../store/send';
import { newReader, useStored } from '../store/storage';
import { Paged } from '../tables/Paged';
import { Warnings } from '../tables/Warnings';
import {
  type Answers,
  cardOf,
  entrantsFor,
  keepAsCards,
  keepInLibrary,
  nameOf,
  type Planned,
  planOf,
  type Said,
} from './arrival-plan';
import { FieldLines, NameBox, NumberBoxes, useCorrecting } from './Corrections';
import { CreatureText } from './CreatureView';
import type { Found } from './read-creatures';

/** Up to this many are an encounter, which goes onto cards and can be fought at once. More are a bestiary. */
const FEW = 20;
/** Enter fights up to this many kinds of creature, and only keeps more. */
const USUAL_FIGHT = 6;

/** The cards that have any of these names, with their text. Undefined until they are read. */
function useNamesakes(names: readonly string[]): ((name: string) => Card[]) | undefined {
  const list = cardList.value;
  const id = campaignId.value ?? '';
  const ids = list && [...new Set(names.flatMap((name) => cardsNamed(list, name).map((card) => card.id)))];
  const wanted = ids?.join();
  const [held, setHeld] = useState<{ wanted?: string; cards: RecordsById<Card> }>({ wanted: '', cards: {} });
  useEffect(() => {
    let isLatest = true;
    // A card that cannot be read is not known to hold the creature, which then gets another.
    if (ids && wanted)
      void cardRecords
        .read(newReader(), id, ids)
        .catch(() => ({}))
        .then((cards) => isLatest && setHeld({ wanted, cards }));
    return () => {
      isLatest = false;
    };
  }, [id, wanted, wanted && position.value]);
  if (!list || (wanted && held.wanted !== wanted)) return undefined;
  return (name) => cardsNamed(list, name).flatMap((listing) => held.cards[listing.id] ?? []);
}

interface PreviewProps {
  found: Found[];
  source: string;
  prefersLibrary: boolean;
  /** It was brought just now, so Enter takes it. */
  quick: boolean;
  answers: Answers;
  setAnswers(answers: Answers): void;
  onKept(): void;
}

export function Preview({ found, source, prefersLibrary, quick, answers, setAnswers, onKept }: PreviewProps) {
  const { place = prefersLibrary || found.length > FEW ? 'library' : 'cards', replace } = answers;
  const isLibrary = place === 'library';
  const namesakes = useNamesakes(isLibrary ? [] : found.map((one) => nameOf(one, answers)));
  const library = useStored(creatureListSlot);
  const standings = useMemo(
    () =>
      isLibrary && library?.ok
        ? standingsOf(
            found.map(({ creature }) => creature),
            source,
            library.value,
          )
        : [],
    [found, source, isLibrary, library],
  );
  const plan = planOf(found, answers, namesakes ?? (() => []));
  const chosen = plan.filter(({ said }) => !said.leftOut);
  const canFight = chosen.length <= FEW;
  const isFightMain = chosen.length <= USUAL_FIGHT && !prefersLibrary;
  const isReady = namesakes !== undefined && chosen.length > 0;

  const footer = useRef<HTMLDivElement>(null);
  const hasFocused = useRef<Found[]>(undefined);
  useEffect(() => {
    if (!quick || !isReady || hasFocused.current === found) return;
    hasFocused.current = found;
    footer.current?.querySelector<HTMLElement>('.button-main')?.focus({ preventScroll: true });
  }, [quick, isReady, found]);

  const [isBusy, setBusy] = useState(false);
  const head = campaign.value;
  const keep = async (fights: boolean) => {
    const dialog = footer.current?.closest('dialog') ?? null;
    if (!head || isBusy || !isReady || stopAtRefusedField(dialog)) return;
    // What was half typed before a reload is on show, and would not be what is kept.
    const unsaved = dialog?.querySelector<HTMLElement>('.words-unsaved > button');
    if (unsaved) return unsaved.focus();
    setBusy(true);
    const joining = fights && {
      audience: nextAudience('move'),
      ...masked(),
      entrants: await entrantsFor(chosen, head),
    };
    const fault = joining ? obstacle(joining.entrants, head.board) : isLibrary ? undefined : lackOfCards(chosen);
    if (fault) complain(fault);
    const isKept =
      !fault && (await (isLibrary ? keepInLibrary(chosen, source, replace) : keepAsCards(chosen, head.id)));
    const isDone = isKept && (!joining || (await sendToCampaign('joinFight', joining, head.id)).ok);
    setBusy(false);
    if (!isDone) return;
    onKept();
    if (joining) {
      brought.value = chosen[0]?.shown.name;
      showPlay();
    } else notify(`Kept ${plural(chosen.length, 'creature')} in ${isLibrary ? 'your library' : 'the Notebook'}.`);
  };

  const changed = standings.filter(({ is }) => is === 'changed').length;
  const [only] = found.length === 1 ? plan : [];
  const say = ({ key, said }: Planned, more: Said) =>
    setAnswers({ ...answers, said: { ...answers.said, [key]: { ...said, ...more } } });
  const needsLook = ({ lacks, unread }: Found) => lacks.length + unread.length > 0;
  const order = useMemo(
    () =>
      [...found.keys()].sort((one, other) =>
        found.length > FEW ? Number(needsLook(present(found[other]))) - Number(needsLook(present(found[one]))) : 0,
      ),
    [found],
  );
  const doubted = found.filter(needsLook).length;
  const copiesOf = (planned: Planned) =>
    canFight &&
    !planned.said.leftOut && (
      <Form class="creature-copies" onSubmit={() => keep(true)}>
        <span class="hint" aria-hidden>
          How many
        </span>
        <Stepper
          label="How many"
          min={1}
          max={FIGHT_LIMITS.combatants}
          value={planned.said.copies ?? 1}
          onChange={(copies) => say(planned, { copies })}
        />
      </Form>
    );
  const places = (
    <Chips
      label="Keep in"
      showLabel
      options={
        [
          { value: 'cards', label: 'This campaign' },
          { value: 'library', label: 'My library' },
        ] as const
      }
      value={place}
      onChange={(place) => setAnswers({ ...answers, place })}
    />
  );
  return (
    <div class="stack">
      {found.length > FEW && (
        <p role="status">
          {plural(found.length, 'creature')}.{' '}
          {doubted > 0 && (
            <span class="mixed">{numeral(doubted)} could not be read whole, and the list starts there.</span>
          )}
        </p>
      )}
      {found.length > FEW && places}
      <Private what="these creatures">
        <Paged items={order} step={found.length > FEW ? 10 : FEW} what="creatures" class="stack">
          {(at) => {
            const planned = present(plan[at]);
            return (
              <Arrival
                key={planned.stamp}
                planned={planned}
                standing={standings[at]}
                isOneOfSeveral={!only}
                copies={!only && copiesOf(planned)}
                say={(more) => say(planned, more)}
              />
            );
          }}
        </Paged>
      </Private>
      {found.length <= FEW && places}
      {changed > 0 && (
        <Switch
          label={`Replace ${plural(changed, 'earlier version')}`}
          hint="Otherwise your library keeps both."
          checked={!!replace}
          onChange={(replace) => setAnswers({ ...answers, replace })}
        />
      )}
      <div ref={footer} class="sheet-footer row creature-footer" aria-busy={isBusy}>
        {only && copiesOf(only)}
        {canFight && (
          <Button
            look={isFightMain ? 'main' : 'plain'}
            class="grow"
            icon={Swords}
            disabled={chosen.length === 0}
            onClick={() => keep(true)}
          >
            Fight{isSecret(nextAudience('move')) && ', hidden'}
          </Button>
        )}
        <Button
          look={isFightMain ? 'plain' : 'main'}
          class={isFightMain ? undefined : 'grow'}
          disabled={chosen.length === 0}
          onClick={() => keep(false)}
        >
          {only || isFightMain ? 'Keep' : `Keep ${plural(chosen.length, 'creature')}`}
        </Button>
      </div>
    </div>
  );
}

function lackOfCards(plan: readonly Planned[]): string | undefined {
  const over = (cardList.peek()?.length ?? 0) + plan.filter((planned) => !cardOf(planned)).length - CARD_LIMITS.cards;
  if (over <= 0) return undefined;
  return `A campaign holds ${numeral(CARD_LIMITS.cards)} cards at most: that is ${numeral(over)} too many. Keep them in your library.`;
}

const IN_LIBRARY: Record<Standing['is'], string | undefined> = {
  new: undefined,
  here: 'In your library already, where your corrections stay.',
  changed: 'Your library has an earlier version.',
  corrected: 'Your library has an earlier version that you corrected, which stays beside it.',
};

interface ArrivalProps {
  planned: Planned;
  standing?: Standing;
  isOneOfSeveral: boolean;
  copies: ComponentChildren;
  say(more: Said): void;
}

function Arrival({ planned, standing, isOneOfSeveral, copies, say }: ArrivalProps) {
  const { stamp, shown, said, same, namesake, lacks, unread } = planned;
  const correcting = useCorrecting(shown, stamp, async (after, before) => {
    say(after.name === before.name ? { stats: statsOf(after) } : { name: after.name });
    return true;
  });
  const [isUnfolded, setUnfolded] = useState(false);
  const missing = [
    ...(lacks.includes('name') && !said.name ? ['name'] : []),
    ...FIGHT_NUMBERS.filter((which) => !numberOn(shown.sheet, which)).flatMap(({ name }) =>
      lacks.filter((lack) => lack === name.toLowerCase()),
    ),
  ];
  const notice = same
    ? `In the Notebook already${same.stats?.corrected ? ', with your corrections' : ''}.`
    : standing && IN_LIBRARY[standing.is];
  return (
    <li class="creature-arrival card stack" aria-label={shown.name}>
      <div class="row">
        {isOneOfSeveral && (
          <input
            type="checkbox"
            aria-label={`Keep ${shown.name}`}
            checked={!said.leftOut}
            onChange={() => say({ leftOut: !said.leftOut })}
          />
        )}
        <NameBox {...correcting} />
      </div>
      {!said.leftOut && (
        <>
          <NumberBoxes {...correcting} />
          <FieldLines access={correcting.access} whole={isUnfolded} />
          <Warnings
            label={`What was not read of ${shown.name}`}
            warnings={[...(missing.length > 0 ? [`No ${listed(missing, 'or')} could be found.`] : []), ...unread]}
          />
          {notice && <p class="hint">{notice}</p>}
          {namesake && (
            <Switch
              label={namesake.stats ? 'Replace the creature of this name' : 'Put it on the card of this name'}
              hint="Otherwise it gets a card of its own."
              checked={!!said.onNamesake}
              onChange={(onNamesake) => say({ onNamesake })}
            />
          )}
          {isUnfolded && <CreatureText text={shown.text} />}
          <div class="row wrap">
            <Button
              look="quiet"
              class="creature-more"
              aria-expanded={isUnfolded}
              onClick={() => setUnfolded(!isUnfolded)}
            >
              {isUnfolded ? 'Less' : 'All its fields'}
            </Button>
            {copies}
          </div>
        </>
      )}
    </li>
  );
}
