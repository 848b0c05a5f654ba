import { SlidersHorizontal, X } from 'lucide-preact';
import { useId, useState } from 'preact/hooks';
import * as v from 'valibot';
import { lacksTarget, TARGET } from '../../engine/checks/check';
import { type Attempt, rollInput } from '../../engine/model/sheet';
import { diceShown, sheetless } from '../../engine/sheets/called';
import { STAT } from '../../engine/sheets/moves';
import { answerWords } from '../../engine/sheets/questions';
import type { OwnCall } from '../../engine/views/projected-calls';
import { folded, numeral } from '../../engine/words';
import { useDraft } from '../game-kit/drafts';
import { EntryBody } from '../game-kit/EntryBody';
import { FollowUps } from '../game-kit/FollowUps';
import { Button, IconButton } from '../kit/Button';
import { stopAtRefusedField } from '../kit/refused-field';
import { bonusAsked, leftOverFrom, tryCalled } from '../sheet/called-roll';
import { Odds } from '../sheet/Odds';
import { Asked, RollChoices } from '../sheet/Roll';
import { SeatOpener } from './SeatOpener';
import type { SeatState } from './seat-state';
import './seat-calls.css';

const idOf = ({ key, who }: OwnCall) => `${key} ${who}`;

/** The rolls that the GM has called for from this seat, and then what follows from those that it has made. */
export function SeatCalls({ seat, calls, isNamed }: { seat: SeatState; calls: OwnCall[]; isNamed: boolean }) {
  const [putAway, setPutAway] = useDraft('calls-put-away', [], v.array(v.string()));
  const results = calls.filter(({ result }) => result);
  const hide = (call: OwnCall) =>
    setPutAway(results.map(idOf).filter((id) => id === idOf(call) || putAway.includes(id)));
  return (
    <>
      {calls.map((call) => call.asks && <Asking key={idOf(call)} {...{ seat, call, isNamed }} {...call.asks} />)}
      {results
        .filter((call) => !putAway.includes(idOf(call)))
        .map((call) => (
          <Following key={idOf(call)} {...{ seat, call, isNamed }} hide={() => hide(call)} />
        ))}
    </>
  );
}

interface CallProps {
  seat: SeatState;
  call: OwnCall;
  /** The seat plays several people. */
  isNamed: boolean;
}

const SECRETS = { target: 'The target is secret', results: 'Only the GM sees the result' };
const numberOrNone = v.optional(v.number());

function Asking({ seat, call, isNamed, way, target, secret }: CallProps & NonNullable<OwnCall['asks']>) {
  const { key, who, name, title } = call;
  const about = useId();
  const [choices, setChoices] = useState<Attempt>({});
  const [unfolded, setUnfolded] = useState(false);
  // Someone with no sheet gives each bonus once, and the next call for that roll has it ready.
  const [bonus, setBonus] = useDraft(`bonus ${who} ${folded(title).slice(-40)}`, undefined, numberOrNone);
  const ruleset = seat.ruleset.value;
  const own = seat.rollers.value.find(({ id }) => id === who) ?? (ruleset && sheetless(ruleset));
  const bare = own && tryCalled(way, own, {}, target);
  const question = bare?.ok ? bonusAsked(bare.value, 'Your') : undefined;
  const chosen =
    question && bonus !== undefined ? { ...choices, values: { ...choices.values, [STAT]: bonus } } : choices;
  const result = own && tryCalled(way, own, chosen, target);
  const prepared = result?.ok ? result.value : undefined;
  const questions = prepared?.questions.filter(({ key }) => key !== TARGET && key !== STAT) ?? [];
  const stats = way.attempt.field === undefined ? (prepared?.stats ?? []) : [];
  const hasChoices = questions.length + (prepared?.spends.length ?? 0) > 0;
  const since = leftOverFrom(call);
  const details = [
    since && `Called on ${since}`,
    secret ? SECRETS[secret] : target !== undefined && `Against ${numeral(target)}`,
    way.best && `With ${way.best}`,
    ...questions.map(answerWords),
    ...new Set(chosen.spends),
  ].filter(Boolean);
  const label = isNamed ? `${title} for ${name}` : title;
  const roll = () =>
    stopAtRefusedField(document.getElementById(about)?.closest('section') ?? null) ||
    seat.send('answerCall', { call: key, who: [who], ...rollInput(chosen) });
  return (
    <section class="seat-need seat-call card stack" aria-label={`Call for ${label}`}>
      <div class="row">
        <Button look="main" class="seat-call-roll grow" aria-describedby={about} onClick={roll}>
          <span>Roll {label}</span> {prepared?.dice && <small>{diceShown(prepared)}</small>}
        </Button>
        {hasChoices && (
          <IconButton
            label={`Choices for ${label}`}
            icon={SlidersHorizontal}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          />
        )}
      </div>
      <div id={about} class="seat-call-about" aria-live="off">
        {details.length > 0 && <p class="hint">{details.join(' · ')}</p>}
        {prepared?.check && !secret && !lacksTarget(prepared.check, prepared.values) && <Odds prepared={prepared} />}
      </div>
      {result && !result.ok && (
        <div class="row">
          <p class="grow" role="alert">
            {result.error.message}
          </p>
          <Button
            onClick={() => {
              setChoices({});
              setBonus(undefined);
            }}
          >
            Choose again
          </Button>
        </div>
      )}
      <div class="roll-panel stack" aria-live="off">
        {question && <Asked question={{ ...question, value: bonus ?? question.value }} onAnswer={setBonus} />}
        {prepared && (
          <RollChoices
            prepared={{
              stats,
              stat: prepared.stat,
              questions: unfolded ? questions : [],
              spends: unfolded ? prepared.spends : [],
            }}
            attempt={choices}
            choosesStat={stats.length > 1}
            onChange={setChoices}
          />
        )}
      </div>
    </section>
  );
}

function Following({ seat, call, isNamed, hide }: CallProps & { hide(): void }) {
  const { key, who, name, title, result } = call;
  const label = isNamed ? `${name} · ${title}` : title;
  return (
    <section class="seat-need seat-call card stack" aria-label={`Your result for ${label}`}>
      <div class="row seat-call-result">
        <div class="grow">
          <p class="hint">{label}</p>
          <EntryBody told={result ?? {}} />
        </div>
        <IconButton label="Put it away" icon={X} onClick={hide} />
      </div>
      <FollowUps
        offers={result?.offers ?? []}
        follow={(offer) => seat.send('followAnswer', { call: key, who, key: offer })}
        draw={(opened, close) => <SeatOpener seat={seat} person={who} opened={opened} onClose={close} />}
      />
    </section>
  );
}
