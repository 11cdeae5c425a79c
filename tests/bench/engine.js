// The engine's speed and strength, each figure beside its baseline and target. docs/reference/engine.md
// gives the method.
//
//   npm run bench:engine [-- SECTION…]
//
// The sections are speed, plain, rapid, levels, top and table. A variant's name plays the first release
// in that variant. The exit code is 1 if a target is missed.
import { fileURLToPath } from 'node:url'
import { runBundled } from '../../scripts/run-bundled.js'

await runBundled(fileURLToPath(new URL('engine/main.js', import.meta.url)))
