import fc from 'fast-check'

fc.configureGlobal({ seed: 100, numRuns: 200 })
