import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { configSchema } from '../../../src/settings/config-schema.ts'
import { readConfig } from '../../../src/settings/config.ts'
import { readCatalogue } from '../../../src/stack/catalogue-file.ts'
import { folder, ROOT } from '../../support/bed.js'

const text = (path) => readFileSync(join(ROOT, path), 'utf8')

test('docs/config.md names every key, and its examples are accepted', () => {
  const page = text('docs/config.md')
  expect(Object.keys(configSchema.shape).filter((key) => !page.includes(`\`${key}`))).toEqual([])

  const [config, charts] = page.match(/(?<=```yaml\n)[^`]+/g)
  const root = folder({ '.helmfile-gate.yaml': config, 'charts.yaml': charts })
  expect(readConfig({ workingDirectory: root }, root).exceptions).toHaveLength(1)
  expect(readCatalogue(join(root, 'charts.yaml'), []).map(({ pinErrors }) => pinErrors)).toEqual([[], []])
})
