import { ChevronDown, ChevronUp } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { Fragment } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Details, EntryContent } from '../../engine/model/entry';
import { allDice } from '../../engine/model/packed-dice';
import { IconButton } from '../kit/Button';
import { DiceRow } from '../kit/DiceRow';
import { Rows } from '../kit/Rows';
import './entry-body.css';

type Body = Details &
  Pick<EntryContent, 'outcome' | 'tone' | 'score' | 'bonus' | 'flags' | 'words' | 'narration' | 'credit'>;

/** Controls for a result's lines: beside the outcome or a row, and under them all. */
export interface LineTools {
  beside(row?: number): ComponentChildren;
  below: ComponentChildren;
}

const HEADLINE_LENGTH = 24;
const WORDS_SHOWN = { characters: 150, lines: 3 };

/** The outcome largest, then the dice that made it, then what changed. Sized by the font around it. */
export function EntryBody({ told, readOnly, tools }: { told: Body; readOnly?: boolean; tools?: LineTools }) {
  const { outcome, tone = '', score, bonus, flags = [], words, rows = [], changes = [], narration, credit } = told;
  const dice = useMemo(() => allDice(told), [told.dice, told.packedDice?.faces]);
  return (
    <div class={tools ? 'told told-lines' : 'told'}>
      {(outcome || dice.length > 0) && (
        <div class="told-main">
          {outcome && (
            <p class={`told-outcome display ${tone} ${outcome.length > HEADLINE_LENGTH ? 'told-long' : ''}`}>
              {outcome}
              {score && <span class="told-score"> {score}</span>}
              {flags.map((flag) => (
                <Fragment key={flag.name}>
                  {' '}
                  <span class={`told-flag ${flag.tone ?? ''}`}>{flag.name}</span>
                </Fragment>
              ))}
            </p>
          )}
          {dice.length > 0 && <DiceRow dice={dice} bonus={bonus} readOnly={readOnly} />}
          {tools?.beside()}
        </div>
      )}
      {rows.length > 0 && <Rows rows={rows} beside={tools?.beside} />}
      {words && <Words words={words} isWhole={readOnly} />}
      {changes.length > 0 && <p class="told-changes">{changes.join(' · ')}</p>}
      {narration && <p class="told-narration">{narration}</p>}
      {(credit || tools) && (
        <div class="told-foot row">
          {credit && (
            <details class="told-credit">
              <summary title={credit}>© {credit.split(' by ')[0]}</summary>
              {credit}
            </details>
          )}
          {tools?.below}
        </div>
      )}
    </div>
  );
}

/** A move's own words. A few lines show, and a press shows the rest. */
function Words({ words, isWhole }: { words: string; isWhole?: boolean }) {
  const [opened, setOpened] = useState(false);
  const isLong = !isWhole && (words.length > WORDS_SHOWN.characters || words.split('\n').length > WORDS_SHOWN.lines);
  return (
    <div class="told-words">
      <p class={isLong && !opened ? 'told-cut' : undefined}>{words}</p>
      {isLong && (
        <IconButton
          label="All its words"
          icon={opened ? ChevronUp : ChevronDown}
          aria-expanded={opened}
          data-reads
          onClick={() => setOpened(!opened)}
        />
      )}
    </div>
  );
}
