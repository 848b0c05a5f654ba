/** Version 1 marked a secret action with a flag beside its dice. */
export function hideSecretAction(state: { lastAction?: { secret?: boolean } }): unknown {
  if (!state.lastAction) return state;
  const { secret, ...action } = state.lastAction;
  return { ...state, lastAction: secret ? { hidden: action } : action };
}
