export function liftDrafts(_kind: string, data: unknown): unknown {
  return data;
}
