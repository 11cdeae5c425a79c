// Builds the released commit, so that tests can run it beside this one. It needs git's history.
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

const COMMIT = '75d6375'

/** The `damath` command of the release, which is built once and then kept. */
export function buildRelease() {
  const folder = join(tmpdir(), `damath-release-${COMMIT}`)
  const command = resolve(folder, 'dist/cli/damath.js')
  if (existsSync(command)) return command

  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  const input = execSync(`git archive ${COMMIT}`, { maxBuffer: Infinity })
  execSync('tar -x', { cwd: folder, input })
  // What `npm run` sets would tell the inner npm that it is still in this checkout.
  const env = { ...process.env, npm_config_local_prefix: undefined, INIT_CWD: undefined }
  execSync('npm run build', { cwd: folder, env, stdio: ['ignore', 'ignore', 'inherit'] })
  return command
}
