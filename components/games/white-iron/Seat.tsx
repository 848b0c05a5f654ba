import { ScrollText } from 'lucide-preact';
import type { whiteIron } from '../../../engine/games/white-iron';
import { characterDraftSchema } from '../../../engine/games/white-iron/drafts';
import { characterOf, formParty } from '../../../engine/games/white-iron/forming';
import { guidanceOf } from '../../../engine/games/white-iron/guidance';
import { situation, yetToSpend } from '../../../engine/games/white-iron/situation';
import { present } from '../../../engine/values';
import { Actions } from '../../game-kit/Actions';
import { useDraft } from '../../game-kit/drafts';
import { Guidance } from '../../game-kit/Guidance';
import { JoinForm } from '../../game-kit/JoinForm';
import type { SeatProps } from '../../game-kit/screens';
import { SheetButton } from '../../kit/Sheet';
import { Award } from './Award';
import { BLANK_CHARACTER, CharacterFields } from './CharacterForm';
import { Chart } from './Chart';
import { Chronicle } from './Chronicle';
import { Phases } from './Homecoming';
import { Households, OwnPeople } from './Household';
import './seat.css';
import { OwnPrediction } from './OwnPrediction';
import { Pools } from './Pools';
import type { ControlProps, OwnProps } from './props';
import { Planned, Race, RoadBoard } from './Race';
import { SpendingForm } from './Spending';
import { OwnSplit } from './Split';
import { OwnThawing } from './Thawing';
import { AfterWinter, BeforeWinter } from './Winter';

function OnTheRoad({ view }: OwnProps) {
  return (
    <>
      <RoadBoard view={view} />
      <Planned view={view} />
      {view.hexes > 0 && <Race view={view} />}
    </>
  );
}

function Wintering(props: OwnProps) {
  const { view, character } = props;
  return (
    <>
      {view.stage === 'drain' ? <BeforeWinter view={view} /> : <AfterWinter view={view} />}
      {yetToSpend(view).includes(character) && (
        <section class="card stack" aria-label="Your Experience">
          <p>Iron went to Experience this year. What did it buy?</p>
          <SpendingForm {...props} />
        </section>
      )}
    </>
  );
}

const STEPS = {
  road: OnTheRoad,
  prediction: OwnPrediction,
  merchants: OwnSplit,
  drain: Wintering,
  downtime: Wintering,
  thawing: OwnThawing,
  ended: Chart,
};

export function Seat({ view, me, play }: SeatProps<typeof whiteIron>) {
  const character = view.characters.find(({ id }) => String(id) === me);
  const ended = view.stage === 'ended';
  if (!character) return ended ? <Chart view={view} /> : <Newcomer view={view} play={play} me={me} />;
  const { headline, next } = situation(view);
  const Step = character.awards > 0 && !ended ? Award : STEPS[view.stage];
  return (
    <div class="iron-seat">
      <h2 class="unseen">{headline}</h2>
      <div class="stack">
        {view.stage !== 'road' && !ended && <Phases view={view} />}
        <Guidance guidance={guidanceOf(view)} />
        <Step view={view} play={play} character={character} />
        {Step !== OwnSplit && Step !== OwnPrediction && (
          <Actions>
            <p class="iron-next hint">{next}</p>
          </Actions>
        )}
      </div>
      <div class="stack">
        {!ended && <OwnPeople view={view} play={play} character={character} />}
        <div class="card">
          <Pools view={view} />
        </div>
        <Households view={view} but={ended ? undefined : character.id} />
        <SheetButton icon={ScrollText} label="Chronicle" title={`The chronicle of ${view.town}`} data-reads>
          {() => <Chronicle view={view} />}
        </SheetButton>
      </div>
    </div>
  );
}

function Newcomer({ view, play, me }: ControlProps & { me: string }) {
  const [draft, setDraft] = useDraft('joining', BLANK_CHARACTER, characterDraftSchema);
  const formed = present(formParty([characterOf(draft, me)], [], [...view.characters, ...view.npcs])[0]);
  return (
    <JoinForm join="Join the party" onJoin={() => play('join', formed, { spends: ['joining'] })}>
      <h2 class="display">Join the party of {view.town}</h2>
      <CharacterFields draft={draft} formed={formed} onChange={setDraft} />
    </JoinForm>
  );
}
