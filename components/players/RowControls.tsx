import { X } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Change } from '../../engine/desk/fights/rules/change';
import { conditionIn } from '../../engine/desk/fights/rules/condition';
import { conditionWords } from '../../engine/model/condition';
import type { Combatant } from '../../engine/model/fight';
import { wholeNumberIn } from '../../engine/words';
import { useDraft, useDraftBook } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { TextField } from '../kit/TextField';
import './fight-order.css';

interface RowControlsProps {
  /** Tells this combatant's drafts from any other's. */
  topic: string;
  row: Pick<Combatant, 'name' | 'initiative' | 'rolls' | 'armour' | 'max'>;
  mayRename?: boolean;
  conditions: readonly { name: string; level?: number; secret?: boolean }[];
  /** The ruleset's conditions. */
  known?: readonly string[];
  /** Answers whether it was done. */
  change(change: Change): Promise<boolean>;
}

/** What the host and a seat can both do to a combatant. */
export function RowControls({ topic, row, mayRename, conditions, known, change }: RowControlsProps) {
  const [typed, setTyped] = useDraft(`amount ${topic}`, '');
  const [condition, setCondition] = useDraft(`condition ${topic}`, '');
  const [correcting, setCorrecting] = useDraft(`correcting ${topic}`, '');
  /** One that is open from before must not take the focus from the prompt. */
  const [wasPressed, setPressed] = useState(false);
  const facts = factsOf(row).filter(({ kind }) => mayRename || kind !== 'rename');
  // Whoever has no initiative yet is asked for it.
  const fact = facts.find(({ kind }) => kind === (correcting || (row.initiative === undefined && 'initiative')));
  const amount = typed.trim().replace(/^[-−+]/, '') || '1';
  const book = useDraftBook();
  const points = (kind: 'damage' | 'heal' | 'temp') => book.spend([`amount ${topic}`], () => change({ kind, amount }));
  return (
    <>
      <div class="row-controls">
        <Form onSubmit={() => points(typed.trim().startsWith('+') ? 'heal' : 'damage')}>
          <TextField label="Amount" hideLabel placeholder="17, 2d6" value={typed} onInput={setTyped} />
          <div class="row">
            <Button onClick={() => points('damage')}>Damage</Button>
            <Button onClick={() => points('heal')}>Heal</Button>
            <Button aria-label="Temp: temporary hit points" title="Temporary hit points" onClick={() => points('temp')}>
              Temp
            </Button>
          </div>
        </Form>
        <Form onSubmit={() => book.spend([`condition ${topic}`], () => change(conditionIn(condition)))}>
          <TextField
            label="Condition"
            hideLabel
            placeholder="prone 2"
            suggestions={known}
            value={condition}
            onInput={setCondition}
          />
          <Button type="submit">Add condition</Button>
        </Form>
      </div>
      <div class="row-facts row wrap">
        {conditions.map(({ name, level, secret }) => (
          <Button
            key={`${name} ${secret}`}
            look="chip"
            icon={X}
            aria-label={`End ${name}`}
            onClick={() => change({ kind: 'cure', name, secret })}
          >
            {conditionWords({ name, level })}
          </Button>
        ))}
        {facts.map(({ kind, face, label, value }) => (
          <Button
            key={kind}
            look="quiet"
            aria-label={kind === 'rename' ? undefined : `${face} ${value ?? '–'}: ${label}`}
            aria-expanded={fact?.kind === kind}
            onClick={() => {
              setPressed(true);
              setCorrecting(fact?.kind === kind ? 'nothing' : kind);
            }}
          >
            {face} {kind !== 'rename' && <b>{value ?? '–'}</b>}
          </Button>
        ))}
      </div>
      {fact && (
        <Correction
          key={fact.kind}
          topic={topic}
          fact={fact}
          isAskedFor={wasPressed && correcting !== ''}
          change={change}
          onDone={() => setCorrecting(undefined)}
        />
      )}
    </>
  );
}

/** What is seldom changed. Each shows as it stands, and a press on it corrects it. */
interface Fact {
  kind: 'initiative' | 'armour' | 'max' | 'rename';
  face: string;
  label: string;
  value?: number | string;
  example?: string;
  /** What is rolled when nothing is typed. */
  rolls?: string;
}

const factsOf = ({ initiative, rolls, armour, max, name }: RowControlsProps['row']): Fact[] => [
  { kind: 'initiative', face: 'Init', label: 'Initiative', value: initiative, example: '15, d20+2', rolls },
  { kind: 'armour', face: 'AC', label: 'Armour class', value: armour },
  { kind: 'max', face: 'Max', label: 'Maximum', value: max },
  { kind: 'rename', face: 'Name', label: 'Name', value: name },
];

/** Undefined where a whole number is wanted, and this is none. */
function changeOf({ kind, rolls }: Fact, typed: string): Change | undefined {
  if (kind === 'initiative') return { kind, amount: typed.replace(/^\+/, 'd20+') || (rolls ?? 'd20') };
  if (kind === 'rename') return { kind, name: typed };
  const number = wholeNumberIn(typed);
  if (number === undefined) return undefined;
  return kind === 'max' ? { kind, max: number } : { kind, armour: number };
}

interface CorrectionProps extends Pick<RowControlsProps, 'topic' | 'change'> {
  fact: Fact;
  isAskedFor: boolean;
  onDone(): void;
}

function Correction({ topic, fact, isAskedFor, change, onDone }: CorrectionProps) {
  const { kind, label, value = '', example } = fact;
  const [typed, setTyped] = useDraft(`${kind} ${topic}`, '');
  const book = useDraftBook();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (isAskedFor && box.current?.querySelector('input')?.focus()), []);
  const made = changeOf(fact, typed.trim());
  const submit = async () => {
    if (!made || !(await book.spend([`${kind} ${topic}`], () => change(made)))) return;
    box.current?.parentElement?.querySelector<HTMLElement>('.row-facts > [aria-expanded="true"]')?.focus();
    onDone();
  };
  return (
    <div ref={box} class="row-controls">
      <Form onSubmit={submit}>
        <TextField
          label={label}
          hideLabel
          placeholder={example ?? String(value)}
          problem={typed.trim() && !made ? `${label} is a whole number.` : undefined}
          value={typed}
          onInput={setTyped}
        />
        <Button type="submit" disabled={!made}>
          {kind === 'rename' ? 'Rename' : `Set ${label.toLowerCase()}`}
        </Button>
      </Form>
    </div>
  );
}
