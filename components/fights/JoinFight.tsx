import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Muster, muster, obstacle } from '../../engine/desk/fights/muster';
import { pieceFor, ROSTER_EXAMPLE } from '../../engine/desk/fights/rules/roster';
import { GM_ONLY, isSecret } from '../../engine/model/audience';
import type { Head } from '../../engine/model/campaign';
import type { Creature } from '../../engine/model/creature';
import { FIGHT_LIMITS } from '../../engine/model/fight';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { complain } from '../kit/Notices';
import { Stepper } from '../kit/Stepper';
import { Switch } from '../kit/Switch';
import { TextField } from '../kit/TextField';
import { mayShow } from '../kit/Veil';
import { masked, nextAudience } from '../store/mask';
import { campaign, settings } from '../store/mirror';
import { brought, showPlay } from '../store/opened';
import { shownPeople } from '../store/people';
import { sendToCampaign } from '../store/send';
import { copyingReader } from '../store/storage';
import { Entrants } from './Entrants';

export interface JoinFightProps {
  /** What a card proposes, under a topic of its own. In its line, the name of its `creature` means that one. */
  from?: { topic: string; line: string; creature?: Creature };
  /** Comes first once all is in order, and answers whether to go on. */
  prepare?(): Promise<boolean>;
  children?: ComponentChildren;
  close(): void;
}

const rosterSchema = v.object({ line: v.string(), party: v.boolean() });

export function JoinFight({ from, prepare, children, close }: JoinFightProps) {
  const topic = `fight ${from?.topic ?? ''}`;
  const [draft, setDraft] = useDraft(topic, { line: from?.line ?? '', party: true }, rosterSchema);
  const head = campaign.value;
  const [shown, setShown] = useState<Muster>();
  const read = (against: Head) =>
    muster(draft.line, { head: against, settings: settings.peek(), reader: copyingReader() }, from?.creature);
  useLayoutEffect(() => {
    let isLatest = true;
    if (head) void read(head).then((mustered) => isLatest && setShown(mustered));
    return () => {
      isLatest = false;
    };
  }, [draft.line, head, from?.creature]);
  if (!head) return null;

  const { board } = head;
  const { absent = [], choices = [], problem, warning } = shown ?? {};
  const entrantsOf = ({ named, absent }: Muster) => (draft.party ? [...absent, ...named] : named);
  const isOpen = mayShow(GM_ONLY);

  const submit = async () => {
    // What is shown may be a keystroke behind.
    const mustered = await read(head);
    if (mustered.problem) return setShown(mustered);
    const entrants = entrantsOf(mustered);
    const fault = obstacle(entrants, board);
    if (fault) return complain(fault);
    if (prepare && !(await prepare())) return;
    const sent = await sendToCampaign('joinFight', { entrants, audience: nextAudience('move'), ...masked() });
    if (!sent.ok) return;
    setDraft(undefined);
    close();
    brought.value = from?.creature?.name;
    showPlay();
  };
  return (
    <Form onSubmit={submit}>
      {children}
      {from?.creature && (
        <Count name={from.creature.name} line={draft.line} onChange={(line) => setDraft({ ...draft, line })} />
      )}
      <TextField
        label={board.fight ? 'Who joins' : 'Who fights'}
        first
        secret
        placeholder={ROSTER_EXAMPLE}
        value={draft.line}
        problem={problem && (isOpen ? problem : 'This line cannot be read. Write each as in the example.')}
        onInput={(line) => setDraft({ ...draft, line })}
      />
      {isOpen && warning && <p class="hint mixed">{warning}</p>}
      {isOpen && choices.length > 0 && (
        <div class="row wrap">
          {choices.map(({ key, label, detail, line }) => (
            <Button key={key} look="chip" onClick={() => setDraft({ ...draft, line })}>
              {label} <small>{detail}</small>
            </Button>
          ))}
        </div>
      )}
      <p class="hint">
        Commas between them. A creature brings its own numbers. After a name, any of: <kbd>15</kbd> or <kbd>d20+2</kbd>{' '}
        for initiative, <kbd>hp11</kbd>, <kbd>x3</kbd>, <kbd>hidden</kbd>, and <kbd>pc</kbd> for one of the party.
      </p>
      {absent.length > 0 && (
        <div class="stack">
          <Switch label="Bring the party" checked={draft.party} onChange={(party) => setDraft({ ...draft, party })} />
          <div class="row wrap">
            {shownPeople.value
              .filter(({ name, party }) => party && absent.some((entrant) => entrant.name === name))
              .map(({ id, name }) => (
                <Button
                  key={id}
                  look="chip"
                  icon={X}
                  aria-label={`Take ${name} out of the party`}
                  onClick={() => sendToCampaign('setParty', { id, party: false })}
                >
                  {name}
                </Button>
              ))}
          </div>
        </div>
      )}
      {isOpen && shown && entrantsOf(shown).length > 0 && <Entrants entrants={entrantsOf(shown)} />}
      <Button look="main" type="submit">
        {board.fight ? 'Add to the fight' : 'Start the fight'}
        {isSecret(nextAudience('move')) && ', hidden'}
      </Button>
    </Form>
  );
}

/** The copies of the creature that a line opens with, for as long as it does. */
function Count({ name, line, onChange }: { name: string; line: string; onChange(line: string): void }) {
  const lead = pieceFor({ name, copies: 1 });
  const [, count = 1, rest] =
    (line.startsWith(lead) && /^(?: x(\d+))?((?:[ ,].*)?)$/.exec(line.slice(lead.length))) || [];
  if (rest === undefined) return null;
  return (
    <div class="row spread">
      <span aria-hidden>How many</span>
      <Stepper
        label="How many"
        value={Number(count)}
        min={1}
        max={FIGHT_LIMITS.combatants}
        onChange={(copies) => onChange(pieceFor({ name, copies }) + rest)}
      />
    </div>
  );
}
