const shared = {
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.build'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
}

export default {
  // Jest would keep one core free, which leaves a machine of two with a single worker.
  maxWorkers: '100%',
  testTimeout: 120_000,
  projects: ['unit', 'e2e'].map((name) => ({
    ...shared,
    displayName: name,
    testMatch: [`<rootDir>/__tests__/${name}/**/*.test.ts`],
  })),
}
