export function liftLineage(_kind: string, data: unknown): unknown {
  return data;
}
