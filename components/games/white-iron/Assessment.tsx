import type { Assessment } from '../../../engine/games/white-iron/drafts';
import { assessmentSchema } from '../../../engine/games/white-iron/drafts';
import { RESOURCES } from '../../../engine/games/white-iron/state';
import type { PublicView } from '../../../engine/games/white-iron/views';
import { topicOf } from '../../../engine/model/draft';
import { present } from '../../../engine/values';
import { Chips } from '../../kit/Chips';
import { Stepper } from '../../kit/Stepper';
import type { BoardProps, OwnProps } from './props';
import { useYearDraft } from './year-drafts';

/** What a character means to assess, which their seat and the GM share. Some resource must be open. */
export function useAssessment(view: PublicView, character: OwnProps['character']) {
  const { open } = present(view.winter);
  const topic = topicOf('assessment', character.id);
  const [draft, setDraft] = useYearDraft(view, topic, {}, assessmentSchema);
  const chosen = open.find((resource) => resource === draft.resource);
  return {
    topic,
    chosen,
    resource: present(chosen ?? open[0]),
    modifier: draft.modifier ?? character.modifier,
    change: (edit: Assessment) => setDraft({ ...draft, ...edit }),
  };
}

interface AssessmentProps {
  assessment: ReturnType<typeof useAssessment>;
}

export function ResourceChips({ view, assessment }: BoardProps & AssessmentProps) {
  const { open, purse } = present(view.winter);
  return (
    <Chips
      label="Which resource"
      tiles
      options={RESOURCES.map((value) => ({
        value,
        label: value,
        detail: purse.forecast[value] ? `${purse.forecast[value]}d100` : open.includes(value) ? 'unknown' : 'tried',
        disabled: !open.includes(value),
      }))}
      value={assessment.resource}
      onChange={(resource) => assessment.change({ resource })}
    />
  );
}

export function Modifier({ assessment }: AssessmentProps) {
  return (
    <span class="row hint">
      Survival or Lore
      <Stepper
        label="Modifier"
        value={assessment.modifier}
        min={-20}
        max={99}
        onChange={(modifier) => assessment.change({ modifier })}
      />
    </span>
  );
}

export function assessorsIn({ characters, winter }: PublicView) {
  return characters.filter(({ id }) => winter?.assessors.some((free) => free.id === id));
}
