import { useState } from 'preact/hooks';
import { restore } from '../../engine/commands/restore-backup';
import { unwrap } from '../../engine/result';
import { picturesTaken } from '../../engine/save/backup/arriving-pictures';
import type { RestorePlan } from '../../engine/save/backup/plan';
import { groupedBy } from '../../engine/values';
import { capitalised, numeral, plural } from '../../engine/words';
import { longDate } from '../../platform/dates';
import { newId } from '../../platform/new-id';
import { pictureStore, whileAddingPictures } from '../../platform/picture-store';
import { Button } from '../kit/Button';
import { useLongWork } from '../kit/LongWork';
import { notify } from '../kit/Notices';
import { Rows } from '../kit/Rows';
import { Switch } from '../kit/Switch';
import { sendQuietly } from '../store/queue';
import { send } from '../store/send';
import { describeBelonging, describeCampaign, describePictures, KINDS, whatWasDone } from './import-words';
import type { Offered } from './offer';
import { PictureFaults } from './PictureFaults';

function choosing<Item>(items: readonly Item[], item: Item, wanted: boolean): Item[] {
  return items.map((each) => (each === item ? { ...item, wanted } : each));
}

function rowsOf(plan: RestorePlan) {
  const { belongings, pictures, settings } = plan;
  const rows = [...groupedBy(belongings, ({ kind }) => kind)].map(([kind, items]) => {
    const added = items.filter(({ here }) => here === 'no').length;
    const others = items.length > added ? `, ${numeral(items.length - added)} here already` : '';
    return { label: `${capitalised(KINDS[kind])}s`, text: `${numeral(added)} new${others}` };
  });
  if (pictures.some(({ inFile }) => inFile === 'sound'))
    rows.unshift({ label: 'Pictures', text: describePictures(plan) });
  return settings ? [...rows, { label: 'Settings and pins', text: 'as in the backup' }] : rows;
}

export function ImportPreview({ backup, plan: proposed, close }: Offered & { close(): void }) {
  const [plan, setPlan] = useState(proposed);
  const { campaigns, belongings } = plan;
  const { run, busy, bar } = useLongWork();
  const chosen = campaigns.filter(({ wanted }) => wanted);
  const differing = belongings.filter(({ here }) => here !== 'no' && here !== 'same');
  const carryOut = () =>
    run('Importing', async (progress) => {
      const means = { send: sendQuietly, newId, pictures: pictureStore, progress };
      const { open: campaign, stored } = unwrap(await whileAddingPictures(() => restore(backup, plan, means)));
      close();
      const offer = campaign ? { label: 'Open', run: () => send('openCampaign', { campaign }) } : undefined;
      notify(whatWasDone(campaigns, stored), offer);
    });
  const updates = chosen.some(({ action }) => action === 'update') || differing.some(({ wanted }) => wanted);
  const keepsBoth = chosen.length > 0 && chosen.every(({ action, kin }) => action === 'add' && kin);
  const putsBack = chosen.length === 0 && picturesTaken(plan).some(({ isHere }) => !isHere);
  const rows = rowsOf(plan);
  return (
    <>
      <p class="hint">Made on {longDate(backup.madeAt)}.</p>
      <div class="stack">
        {campaigns.map((item, place) => (
          <Switch
            key={place}
            label={item.campaign.head.name}
            hint={describeCampaign(item)}
            checked={item.wanted}
            onChange={(on) => setPlan({ ...plan, campaigns: choosing(campaigns, item, on) })}
          />
        ))}
        {differing.map((item) => (
          <Switch
            key={item.key}
            label={item.name}
            hint={describeBelonging(item)}
            checked={item.wanted}
            onChange={(on) => setPlan({ ...plan, belongings: choosing(belongings, item, on) })}
          />
        ))}
      </div>
      {rows.length > 0 && <Rows rows={rows} />}
      <PictureFaults pictures={plan.pictures} />
      {backup.unreadable > 0 && (
        <p class="mixed">Left out: {plural(backup.unreadable, 'record')} that could not be read.</p>
      )}
      {bar}
      <Button look="main" disabled={busy} onClick={carryOut}>
        {keepsBoth ? 'Keep both' : updates ? 'Update' : putsBack ? 'Put the pictures back' : 'Add to Sidetable'}
      </Button>
    </>
  );
}
