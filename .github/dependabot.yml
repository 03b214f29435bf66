version: 2
updates:
  - package-ecosystem: github-actions
    directories: [/, /.github/actions/cloud-login]
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      actions:
        patterns: ['*']
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      minor:
        update-types: [minor, patch]
