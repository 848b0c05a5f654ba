import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { sitesOf } from '../../engine/posting/sites';
import { POSTING } from '../../engine/protocol/posting';
import { siteName } from '../../engine/protocol/site';
import type { Destination } from '../../engine/save/connections';
import { accessFor } from '../../platform/site-access';
import { Button } from '../kit/Button';
import { askForAccess } from '../sites/ask-for-access';
import { connections } from '../store/mirror';

function AllowSite({ site }: { site: string }) {
  const [allowed, setAllowed] = useState(true);
  useEffect(() => {
    // Firefox gives the overlay no such API.
    const { permissions } = browser;
    const check = () => void permissions?.contains(accessFor({ site, purpose: POSTING })).then(setAllowed);
    const events = permissions ? [permissions.onAdded, permissions.onRemoved] : [];
    check();
    for (const event of events) event.addListener(check);
    return () => {
      for (const event of events) event.removeListener(check);
    };
  }, [site]);
  if (allowed) return null;
  return (
    <Button look="chip" onClick={() => askForAccess({ site, purpose: POSTING })}>
      Allow {siteName(site)}
    </Button>
  );
}

/** Shows only while the browser has taken back a site that the destination needs. */
export function AllowAgain({ destination }: { destination: Destination }) {
  return (
    <>
      {sitesOf(destination, connections.value).map((site) => (
        <AllowSite key={site} site={site} />
      ))}
    </>
  );
}
