export function liftEvents(_kind: string, data: unknown): unknown {
  return data;
}
