import { createHash } from 'node:crypto'

export function fromBase64(text: string): string {
  return Buffer.from(text, 'base64').toString()
}

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex')
}

/** Go writes the characters of HTML as escapes. */
export function asGoJson(json: string): string {
  return json.replace(/[&<>]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`)
}
