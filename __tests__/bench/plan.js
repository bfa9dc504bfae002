// Usage: node plan.js FILES. Prints the times of six calls in a process of its own, so that the first is really cold.
import { planReview } from '../../dist/lib/index.js'
import { workload } from './workload.js'

const files = workload(Number(process.argv[2])).map(({ filename, ...file }) => ({ path: filename, ...file }))
const times = Array.from({ length: 6 }, () => {
  const started = performance.now()
  planReview({ files })
  return Math.round(performance.now() - started)
})
console.log(JSON.stringify(times))
