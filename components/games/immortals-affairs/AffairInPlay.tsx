import type { ComponentChildren } from 'preact';
import { actionDraftSchema, TOPICS } from '../../../engine/games/immortals-affairs/drafts';
import { MOST_ACTIONS } from '../../../engine/games/immortals-affairs/state';
import type { PublicView } from '../../../engine/games/immortals-affairs/views';
import { plainOptions } from '../../../engine/values';
import { Correctable } from '../../game-kit/Correctable';
import { useDraft } from '../../game-kit/drafts';
import { ShownChips } from '../../game-kit/ShownChips';
import { OddsBar } from '../../kit/OddsBar';
import type { Affair, Watching } from './props';

/** The next action as it is being chosen. `picked` is oldest first, and `approaches` in the sheet's order. */
export function useAction(view: PublicView) {
  const blank = { approaches: view.approaches.slice(0, 3), weirdness: false };
  const [draft, setDraft] = useDraft(TOPICS.action, blank, actionDraftSchema);
  const picked = [...new Set(draft.approaches)].filter((approach) => view.approaches.includes(approach)).slice(-3);
  const two = picked.length === 2;
  return {
    picked,
    approaches: view.approaches.filter((approach) => picked.includes(approach)),
    weirdness: two && draft.weirdness,
    odds: two ? view.odds.two : view.odds.three,
    change: (change: Partial<typeof draft>) => setDraft({ ...draft, ...change }),
  };
}

export function AffairHeading({ view, affair, children }: Watching & { affair: Affair; children?: ComponentChildren }) {
  return (
    <div class="immortal-step">
      <div class="row spread">
        <h2 title={affair.title}>{affair.title}</h2>
        <span class="hint immortal-count">
          Actions <Correctable field={`affair${affair.index}.actions`}>{affair.actions}</Correctable> of {MOST_ACTIONS}
        </span>
      </div>
      {children}
      {view.difficult && (
        <p class="hint bad">{view.nature} is difficult throughout this affair: hurt, she gets in the way.</p>
      )}
      {affair.recalled.map(({ label, text }) => (
        <p key={label} class="immortal-omen">
          <b>{label}:</b> {text}
        </p>
      ))}
    </div>
  );
}

export function ActionOdds({ odds }: { odds: PublicView['odds']['two'] }) {
  return (
    <OddsBar
      shares={[
        { label: 'Backfires', chance: odds.low, tone: 'bad' },
        { label: 'In part', chance: odds.middle, tone: 'mixed' },
        { label: 'Beautifully', chance: odds.high, tone: 'good' },
      ]}
    />
  );
}

export function ShownAction({ view }: Watching) {
  const { approaches, weirdness, odds } = useAction(view);
  if (view.blessed) return <p class="good">The dream’s gift: this action succeeds without a roll.</p>;
  return (
    <>
      <ShownChips
        label="Approaches"
        class="immortal-approaches"
        options={plainOptions(view.approaches)}
        chosen={approaches}
      />
      {weirdness && <p class="hint">With a Weirdness die.</p>}
      <ActionOdds odds={odds} />
    </>
  );
}
