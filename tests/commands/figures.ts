export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function report(what: string, value: number, unit: string, budget?: number): void {
  const verdict = budget === undefined ? "" : `  (${value <= budget ? "within" : "OVER"} ${budget})`;
  console.log(`${what}: ${Number(value.toPrecision(3))} ${unit}${verdict}`);
}
