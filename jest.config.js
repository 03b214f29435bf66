export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': '<rootDir>/__tests__/support/strip-types.js' },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/each-file.js'],
  reporters: ['default', '<rootDir>/__tests__/support/totals.js'],
  testTimeout: 120_000,
  maxWorkers: 2,
}
