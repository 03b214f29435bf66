// The SHA-256 of the publishers' archives. Written by scripts/update-checksums.js.
export const CHECKSUMS: Record<string, Record<string, string>> = {
  'helm 4.3.2': {
    'linux-amd64': 'd1c0278d46beab79582d7e50f5b3dc206944ba8e577cde618513fd07daa53983',
    'linux-arm64': 'df31cb61680ef728f82c770e5280dd565617bee6b039d37e85c677288be4bbb0',
    'darwin-amd64': '9e0068e9ae18c441d27388190ee7f53ae65eba44bfe910b40bdac44c4b51fa71',
    'darwin-arm64': '6f3421de3a8cc2ac578c8cfb33b8edde290dde2871bc1bab12e24f2e5caeaa90',
    'windows-amd64': '77c5c782aaef1abbfafe75b88412d2b6df8e4a36d14522273397f0d02c6ecc29',
  },
  'helm 4.2.0': {
    'linux-amd64': '97dbeb971be4ac4b27e3839976d9564c0fb35c6f3b1da89dd1e292d236af4096',
    'linux-arm64': '1f8de130dfbd04de64978e7b852a7a547be1404956a366608276d2520b678670',
    'darwin-amd64': '1376ea697140e4db316736e760d5a47d12afc1524dce704476ef06fd7fdeddc6',
    'darwin-arm64': 'f13f959015447b6bc309f9fd506509926543988a39035c088b52522ec95e2acb',
    'windows-amd64': '614f68ddc567ac9bfb0c205f869b1f83ba4e0a9aacd26cbae47743ae6082a579',
    'windows-arm64': 'e740e4c19b6e2a0b428f7a52c38b7f0b092f0c43ac49870537d7e7fac9cedc07',
  },
  'helm 3.22.1': {
    'linux-amd64': '896cf63684a42a723d61c980369d6e588330927deb13676ca0d85006dd6da0ea',
    'linux-arm64': '4c29e286b279d170fa048ddfc3e4e83dcd069ca9c52102766ba672d7149e694d',
  },
  'helm 3.19.0': {
    'linux-amd64': 'a7f81ce08007091b86d8bd696eb4d86b8d0f2e1b9f6c714be62f82f96a594496',
    'linux-arm64': '440cf7add0aee27ebc93fada965523c1dc2e0ab340d4348da2215737fc0d76ad',
    'darwin-amd64': '09a108c0abda42e45af172be65c49125354bf7cd178dbe10435e94540e49c7b9',
    'darwin-arm64': '31513e1193da4eb4ae042eb5f98ef9aca7890cfa136f4707c8d4f70e2115bef6',
    'windows-amd64': '6488630c2e5d5945ed990fa02fd9e99f9c6792cdbcd79eb264b6cfb90179d2d1',
    'windows-arm64': '488f7530a1776da1b46b14e988bf305c9d7419c78e7e73aeb92f198a41c9ef6b',
  },
  'helmfile 1.8.2': {
    'linux-amd64': 'f179485c5bb9f8e20fbd8ea16d8807915988aba4d60131ee864fb3232452716e',
    'linux-arm64': '9163f0d7ad088d243d7305ba09c3465aac02dfebd658d46c62dbdaa11c224b16',
  },
  'helmfile 1.8.1': {
    'linux-amd64': 'ccabbe75dddbc25008d055fe92a44f95a184342211e7244d32b870409239c7a3',
    'linux-arm64': '2217788de9fb42cd0b3d84f1ee99c63617e19dea7af4995a59e45e4952c86ec4',
  },
  'helmfile 1.5.2': {
    'linux-amd64': '96e342ff19a45c2e36371f93cf6264f3ef285bbde0fc363e56cb53bdef3df1ff',
  },
  'helm-diff 3.15.15': {
    'linux-amd64': '504e99410611daa70702362e1b10dc74929df8a912cb3f6b5d21d1ee9d0cb7d9',
    'linux-arm64': 'fc046bf3c3f63a435741fe8c37a9d740dfa17ea7f5f0c2a9da2c0222bb4384e6',
  },
  'helm-diff 3.15.10': {
    'linux-amd64': 'ffeff863e4a3cbe83282a13a55ee972f7497966dfb66f326a117f9b094fff161',
    'linux-arm64': '6832085986feef54b7be82906f2516f3565fdd1be11c109737e8833f1e1c0a5c',
  },
  'kustomize 5.8.1': {
    'linux-amd64': '029a7f0f4e1932c52a0476cf02a0fd855c0bb85694b82c338fc648dcb53a819d',
  },
}
