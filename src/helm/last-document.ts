// `helm template` trims the end of a release's manifest (pkg/cmd/template.go). Helm 4 deploys that white space,
// and it is part of the value when the last object ends in a block of text. Helm 3 trims it everywhere.
import { join } from 'node:path'
import { readText } from '../base/files.ts'
import { parseManifests } from '../base/manifest.ts'
import { endsInTextBlock, splitDocuments } from '../base/yaml/parse.ts'

/** The output with that white space back in it. `renderToFolder` is asked only when it may matter. */
export async function restoreTrailingSpace(
  output: string,
  renderToFolder: () => Promise<string>,
): Promise<string> {
  if (!mayEndInTextBlock(output)) return output
  const last = findLastDocument(output)
  if (!last?.template || !endsInTextBlock(last.text)) return output
  const whole = findLastDocument(readText(join(await renderToFolder(), last.template)) ?? '')?.text
  if (!whole) return output
  // Only the white space is taken, since a random value differs in the second render.
  const end = output.lastIndexOf(last.text) + last.text.length
  return output.slice(0, end).trimEnd() + whole.slice(whole.trimEnd().length) + output.slice(end)
}

/** Spares most releases a second parse. It looks back as far as a document that is surely no hook. */
function mayEndInTextBlock(output: string): boolean {
  const last = splitDocuments(output).findLast((text) => /[|>]/.test(text) || !/helm\.sh\/hook|\\/.test(text))
  return /[|>]/.test(last ?? '')
}

/** Hooks are printed after it. */
function findLastDocument(output: string): { text: string; template: string } | undefined {
  for (const text of splitDocuments(output).reverse()) {
    const [object] = parseManifests(text)
    if (!object?.hooks.length) return { text, template: object?.template ?? '' }
  }
  return undefined
}
