// Ends a test run with one plain line of totals, and says which helm-diff it used.
export default class Totals {
  onRunComplete(_, { numPassedTests, numFailedTests, numRuntimeErrorTestSuites }) {
    const plugin = process.env.HELM_DIFF_PLUGIN
    console.log(
      plugin
        ? 'helm-diff: the real plugin'
        : 'helm-diff: a stand-in; set HELM_DIFF_PLUGIN to the folder of the real one',
    )
    console.log(`${numPassedTests} passed, ${numFailedTests + numRuntimeErrorTestSuites} failed`)
  }
}
