const EXPONENTS: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 }
const QUANTITY = /^(?=.)([+-]?)(\d*(?:\.\d*)?)(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d+))?$/

/** The number that a quantity such as `500m`, `1Gi` or `1e3` stands for. It is NaN for what the server refuses. */
export function parseQuantity(quantity: string | number): number {
  const [, sign, digits = '', binary, decimal = '', exponent] = QUANTITY.exec(String(quantity).trim()) ?? []
  if (sign === undefined) return NaN
  const amount = Number(`${sign}0${digits}e${exponent ?? EXPONENTS[decimal] ?? 0}`)
  return binary ? amount * 1024 ** ('KMGTPE'.indexOf(binary) + 1) : amount
}
