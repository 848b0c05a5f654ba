import { JOINING, sheetDraftSchema } from '../../../engine/games/sherpa/drafts';
import { type PublicView, partyIn } from '../../../engine/games/sherpa/views';
import { useDraftsOf } from '../../game-kit/drafts';
import { CardFrame, Condition, Traits } from './BusinessCard';
import { HalfBuilt } from './SetUpBoard';
import { StageCard } from './StageCard';
import { Stopwatch } from './Stopwatch';
import './stage.css';

/** Every sheet, with the odds of each level and the choice that is being made. A seat leaves its own out. */
export function Centrepiece({ view, except }: { view: PublicView; except?: string }) {
  const { options, shared } = view;
  const party = partyIn(view).filter(({ id }) => String(id) !== except);
  const joining = useDraftsOf(JOINING, sheetDraftSchema).filter(({ person }) => person !== except);
  const npcs = view.cards.filter(({ npc }) => npc);
  return (
    <div class="sherpa-stage">
      {party.map((card) => (
        <StageCard key={card.id} view={view} card={card} />
      ))}
      {joining.map(({ topic, value }) => (
        <HalfBuilt key={topic} sheet={value} name={value.name.trim() || 'Someone new'} options={options} />
      ))}
      <div class="sherpa-figures">
        {npcs.map((card) => (
          <CardFrame
            key={card.id}
            label={card.name}
            name={card.name}
            corner={<Condition card={card} />}
            down={card.status !== 'standing'}
          />
        ))}
        {(shared.gift || shared.fault) && (
          <CardFrame label="The whole party" name="The whole party">
            <Traits gift={shared.gift} faults={[shared.fault]} />
          </CardFrame>
        )}
        {except === undefined && options.numbers !== 'd10' && options.diceless !== 'only' && <Stopwatch />}
      </div>
    </div>
  );
}
