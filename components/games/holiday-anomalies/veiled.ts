import type { Props } from './props';

type View = Props['view'];

const SECRET = 'a secret';

/** For a shared screen: without the names that secret moves gave. */
export function veiled(view: View): View {
  const veil = <Item extends { secret?: boolean }>(item: Item) => (item.secret ? { ...item, name: SECRET } : item);
  return {
    ...view,
    gadgets: view.gadgets.map(veil),
    // Even with no name, the offer would tell that a secret is an anomaly.
    returning: view.returning.filter(({ secret }) => !secret),
    failedInvention: view.failedInvention && view.secretInvention ? SECRET : view.failedInvention,
  };
}
