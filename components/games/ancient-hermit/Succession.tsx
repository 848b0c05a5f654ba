import { hermitSchema } from '../../../engine/games/ancient-hermit/drafts';
import type { View } from '../../../engine/games/ancient-hermit/views';
import { topicOf } from '../../../engine/model/draft';
import { Actions } from '../../game-kit/Actions';
import { Button } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { SheetButton } from '../../kit/Sheet';
import { useActsFor, useDraftNow } from './acting';
import { HermitFields, named } from './HermitFields';
import { HowToTell } from './HowToTell';
import type { Props, ViewProps } from './props';

import { Waiting } from './SeasonEnd';

function useHeir(view: View) {
  const [heir] = view.queue;
  const topic = topicOf('heir', heir?.id);
  const [hermit, setHermit] = useDraftNow(view, topic, { ...view.nextHermit, name: '' }, hermitSchema);
  return { heir, topic, hermit, setHermit };
}

/** The next hermit, as the baton's holder is making them. */
export function NextHermit({ view }: ViewProps) {
  const { heir, hermit } = useHeir(view);
  if (!heir) return null;
  const { name, wisdom, teeth, remoteness } = named(hermit, view.nextHermit.name);
  return (
    <section class="card hermit-told" aria-label="The next hermit">
      <p class="hint">{heir.name} is making the next hermit</p>
      <p class="display accent">{name}</p>
      <p>
        Wisdom {wisdom} · Teeth {teeth} · Remoteness {remoteness}
      </p>
    </section>
  );
}

export function Succession(props: Props) {
  const { view, me, play } = props;
  const { heir, topic, hermit, setHermit } = useHeir(view);
  const mine = useActsFor(me)(heir?.id);
  if (!heir) return <Waiting {...props} />;
  return (
    <>
      <p>
        <b class="accent">{heir.name}</b> holds the baton, and makes the next hermit. The setting stays.
      </p>
      <HowToTell view={view} />
      {!mine && <NextHermit view={view} />}
      {mine && (
        <Actions>
          <SheetButton look="main" label="Make the next hermit" title={`${heir.name}’s hermit`}>
            {() => (
              <Form onSubmit={() => play('succeed', named(hermit, view.nextHermit.name), { spends: [topic] })}>
                <HermitFields hermit={hermit} unnamed={view.nextHermit.name} onChange={setHermit} />
                <Button look="main" type="submit">
                  Begin in Spring
                </Button>
              </Form>
            )}
          </SheetButton>
        </Actions>
      )}
    </>
  );
}
