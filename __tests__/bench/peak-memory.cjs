// Preloaded into each measured process, since a parent cannot ask Node for a child's peak memory.
process.on('exit', () => process.stderr.write(`\npeak-kilobytes=${process.resourceUsage().maxRSS}\n`))
