import { userRepositories } from '../../../src/charts/helm-config.ts'
import { folder } from '../../support/bed.js'

test.each(['HELM_CONFIG_HOME', 'XDG_CONFIG_HOME'])(
  'an empty %s counts as unset, as it does for helm',
  (name) => {
    const list = 'repositories: [{ name: acme, url: "https://charts.example.com" }]'
    const HOME = folder({
      '.config/helm/repositories.yaml': list,
      'Library/Preferences/helm/repositories.yaml': list,
    })
    expect(userRepositories({ HOME, [name]: '' })).toMatchObject([{ name: 'acme' }])
  },
)

test('a list of repositories that does not parse is an error that names it and quotes nothing', () => {
  const HELM_CONFIG_HOME = folder({ 'repositories.yaml': 'repositories: [{ password: "hunter2' })
  expect(() => userRepositories({ HELM_CONFIG_HOME })).toThrow(
    /^(?!.*hunter2).*repositories.yaml cannot be read/,
  )
})
