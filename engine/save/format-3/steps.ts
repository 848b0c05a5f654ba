export function liftSteps(_kind: string, data: unknown): unknown {
  return data;
}
