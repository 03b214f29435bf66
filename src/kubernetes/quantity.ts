const POWERS: Record<string, number> = {
  n: -3,
  u: -2,
  m: -1,
  '': 0,
  k: 1,
  K: 1,
  M: 2,
  G: 3,
  T: 4,
  P: 5,
  E: 6,
}

/** The number that a quantity such as `500m`, `1Gi` or `1e3` stands for. It is NaN for anything else. */
export function parseQuantity(text: string): number {
  const [, digits, prefix = '', binary] =
    /^([+-]?[\d.]+(?:[eE][+-]?\d+)?)([numkKMGTPE]?)(i?)$/.exec(text.trim()) ?? []
  // The rounding makes 0.3 and 300m the same number.
  return Number((Number(digits) * (binary ? 1024 : 1000) ** (POWERS[prefix] ?? NaN)).toPrecision(15))
}
