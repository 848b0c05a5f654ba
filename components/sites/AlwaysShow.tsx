import { stopAlwaysShowing } from '../../engine/protocol/overlay';
import { ALWAYS_SHOW } from '../../engine/protocol/overlay-frame';
import { siteName } from '../../engine/protocol/site';
import { overlaySitesSlot } from '../../engine/save/overlay-sites';
import { request } from '../../platform/deliver';
import { complain } from '../kit/Notices';
import { Switch } from '../kit/Switch';
import { useStored } from '../store/storage';
import { askForAccess } from './ask-for-access';

export function AlwaysShow({ site }: { site: string }) {
  const sites = useStored(overlaySitesSlot);
  const stop = async () => {
    const stopped = await request(stopAlwaysShowing, { site });
    if (!stopped.ok) complain(stopped.error.message);
  };
  return (
    <Switch
      label="Always show on this site"
      hint={`Needs access to ${siteName(site)}, and to no other site.`}
      checked={sites?.ok === true && sites.value.always.includes(site)}
      onChange={(always) => (always ? askForAccess({ site, purpose: ALWAYS_SHOW }) : stop())}
    />
  );
}
