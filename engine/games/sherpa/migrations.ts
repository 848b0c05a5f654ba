import { withSecrecyOf } from '../maybe-secret';

interface Version1 {
  freshWound?: unknown;
  lastAction?: { gmOnly?: boolean };
}

function liftAction({ gmOnly = false, ...action }: { gmOnly?: boolean }) {
  return withSecrecyOf({ secret: gmOnly }, action);
}

export const migrations = [
  ({ freshWound, lastAction, ...state }: Version1) => ({
    ...state,
    freshWounds: freshWound ? [freshWound] : [],
    ...(lastAction && { lastAction: liftAction(lastAction) }),
  }),
];
