import * as v from 'valibot';
import { chanceOfSuccess, USUAL } from '../../../engine/games/white-iron/checks';
import { GM_ONLY } from '../../../engine/model/audience';
import { Actions } from '../../game-kit/Actions';
import { useHost } from '../../game-kit/host-tools';
import { Button } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { Stepper } from '../../kit/Stepper';
import { mayShow, Veil } from '../../kit/Veil';
import { assessorsIn, Modifier, ResourceChips, useAssessment } from './Assessment';
import { Forecasts } from './Homecoming';
import type { OwnProps, Props } from './props';
import { Chance } from './Race';
import { useYearDraft } from './year-drafts';

export function Prediction({ view, play }: Props) {
  const assessors = assessorsIn(view);
  const [chosen, choose] = useYearDraft(view, 'assessor', undefined, v.optional(v.number()));
  const character = assessors.find(({ id }) => id === chosen) ?? assessors[0];
  const onward = () => play('meetMerchants', {});
  if (!character) {
    return (
      <>
        {view.winter?.purse.canBuy ? (
          <>
            <Forecasts view={view} />
            <p class="hint">Nothing more can be learned. The Merchants are setting out their wares.</p>
          </>
        ) : (
          <p>The Merchants have gone. With no stocks to buy, there is nothing to predict.</p>
        )}
        <Actions>
          <Button look="main" onClick={onward}>
            On to the split
          </Button>
        </Actions>
      </>
    );
  }
  return (
    <>
      <Chips
        label="Who assesses"
        options={view.characters.map((each) => ({
          value: each.id,
          label: each.name,
          disabled: !assessors.includes(each),
        }))}
        value={character.id}
        onChange={choose}
      />
      <Check view={view} play={play} character={character} />
      <Actions>
        <Button class="iron-second" onClick={onward}>
          To the split
        </Button>
      </Actions>
    </>
  );
}

function Check({ view, play, character }: Props & Pick<OwnProps, 'character'>) {
  const assessment = useAssessment(view, character);
  const { resource, modifier, topic } = assessment;
  const called = view.secrets.dc;
  const [dc, setDc] = useYearDraft(view, 'dc', called ?? USUAL.dc, v.number());
  const secretMove = useHost()?.nextMoveIsSecret() === true;
  const veiled = !mayShow(GM_ONLY) && (secretMove || (view.call && view.call.dc === undefined));
  const predict = (check: Parameters<typeof play<'predict'>>[1]['check']) => () =>
    play('predict', { character: character.id, resource, check }, { spends: [topic] });
  const stepper = <Stepper label="DC" value={dc} max={99} onChange={setDc} />;
  return (
    <>
      <ResourceChips view={view} assessment={assessment} />
      <div class="row wrap spread">
        <Modifier assessment={assessment} />
        <span class="row hint">DC {veiled ? <Veil what="the DC">{stepper}</Veil> : stepper}</span>
      </div>
      <div class="iron-verdicts row wrap">
        <span class="hint grow">
          {!veiled && (
            <>
              <Chance of={chanceOfSuccess({ dc, modifier })} /> chance
            </>
          )}
        </span>
        <Button look="chip" title="It succeeds, with no roll here" onClick={predict({ kind: 'call', success: true })}>
          Success
        </Button>
        <Button look="chip" title="It fails, with no roll here" onClick={predict({ kind: 'call', success: false })}>
          Failure
        </Button>
        <Button
          look="chip"
          title="Calls this DC, for the players to roll against from their own devices"
          disabled={dc === called}
          onClick={() => play('callCheck', { dc }, { spends: ['dc'] })}
        >
          {dc === called ? 'DC called' : 'Call DC'}
        </Button>
      </div>
      <Actions>
        <Button
          look="main"
          onClick={predict(dc === called ? { kind: 'answer', modifier } : { kind: 'roll', dc, modifier })}
        >
          Roll for {character.name}
        </Button>
      </Actions>
    </>
  );
}
