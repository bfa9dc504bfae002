#!/usr/bin/env node
import { main } from './main.js'
import { surviveClosedOutput } from './output.js'

surviveClosedOutput()
process.exitCode = await main(process.argv.slice(2))
