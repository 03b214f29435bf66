// What an unquoted scalar means to helm and to the Kubernetes client: resolve.go of go.yaml.in/yaml/v2.
const WORDS = new Map<string, unknown>(
  (
    [
      [true, 'y Y yes Yes YES true True TRUE on On ON'],
      [false, 'n N no No NO false False FALSE off Off OFF'],
      [null, ' ~ null Null NULL'],
      [NaN, '.nan .NaN .NAN'],
      [Infinity, '.inf .Inf .INF +.inf +.Inf +.INF'],
      [-Infinity, '-.inf -.Inf -.INF'],
    ] as const
  ).flatMap(([value, words]) => words.split(' ').map((word) => [word, value] as const)),
)
const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|[1-9]\d*|0)$/i
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i
const MAX_INTEGER_LENGTH = 200

/** As in YAML 1.1, `no` is false and `0644` is octal, but `12:30` and dates are text. An integer is a bigint. */
export function resolveAsHelm(source: string): unknown {
  if (WORDS.has(source)) return WORDS.get(source)
  if (!/^[-+.\d]/.test(source)) return source
  // After a leading dot, Go allows an underscore only between two digits.
  const digits = source.replace(source.startsWith('.') ? /(?<=\d)_(?=\d)/g : /_/g, '')
  const float = FLOAT.test(digits) ? Number(digits) : NaN
  return parseInteger(digits) ?? (Number.isFinite(float) ? float : source)
}

/** Nothing when it does not fit in 64 bits. */
function parseInteger(text: string): bigint | undefined {
  if (text.length > MAX_INTEGER_LENGTH) return undefined
  const [, sign, digits] = INTEGER.exec(text.replace(/^0b([-+])/, '$10b')) ?? []
  if (!digits) return undefined
  const size = BigInt(digits.replace(/^0(?=\d)/, '0o'))
  const value = sign === '-' ? -size : size
  return value >= -(2n ** 63n) && value < 2n ** (sign ? 63n : 64n) ? value : undefined
}
