// Installs the package outside the checkout, from a tarball of the last build and from a git URL of
// the last commit, and runs each as a user would. Both go at once, since npm mostly waits. An argument,
// `tarball` or `git`, picks one.
import { exec, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'

const PATIENCE_MS = 8 * 60_000

const scratch = await mkdtemp(join(tmpdir(), 'damath-'))

const env = {
  // What `npm run` sets would tell the inner npm that it is still in the checkout.
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_config_local_prefix|INIT_CWD)$/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  DATABASE_URL: '',
  // Anything that tries to compile fails.
  CC: 'false',
  CXX: 'false',
}

/**
 * @param {string} command
 * @param {string} cwd
 */
async function run(command, cwd) {
  return (await promisify(exec)(command, { cwd, env, timeout: PATIENCE_MS })).stdout
}

/**
 * The page, all that the service worker caches, the one-file app and the authority.
 * @param {string} url
 */
async function checkServer(url) {
  const worker = await (await fetch(`${url}sw.js`)).text()
  const cached = [...worker.matchAll(/(?<="url":")[^"]+/g)].map(([path]) => path)
  if (!cached.includes('index.html')) throw new Error('The service worker caches no page')
  for (const path of ['', 'health', 'damath.html', 'damath-authority.crt', ...cached]) {
    const response = await fetch(url + path)
    if (!response.ok || (await response.arrayBuffer()).byteLength === 0)
      throw new Error(`/${path} is not served`)
  }
}

/** @param {string} folder */
async function checkInstalled(folder) {
  const cli = join(folder, 'node_modules/damath-classroom/dist/cli')
  // A command loads its packages only when it is run, so each file is loaded here. That takes
  // a process of its own, because the main file would read this script's arguments as a command.
  const imports = (await readdir(cli)).map((name) => `import ${JSON.stringify(`./${name}`)}`)
  await writeFile(join(cli, 'load-all.js'), imports.join('\n'))
  await run('node load-all.js --help', cli)
  if ((await run('npx --no damath perft integer 1', folder)).trim() !== '7')
    throw new Error('The damath command gives a wrong count')

  const args = ['serve', '--https', '--host', '127.0.0.1', '--port', '0', '--data', 'data']
  const server = spawn(process.execPath, [join(cli, 'damath.js'), ...args], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: PATIENCE_MS,
  })
  const exited = once(server, 'exit')
  try {
    const [url] =
      /http:\S+/.exec(String(await Promise.race([once(server.stdout, 'data'), exited]))) ?? []
    if (!url) throw new Error('damath serve printed no address')
    await checkServer(url)
  } finally {
    server.kill()
    await exited
  }
}

/**
 * @param {string} name
 * @param {() => Promise<string>} source
 */
async function tryInstall(name, source) {
  const started = performance.now()
  const folder = join(scratch, name)
  await mkdir(folder)
  await writeFile(join(folder, 'package.json'), '{ "private": true }')
  await run(`npm install "${await source()}"`, folder)
  await checkInstalled(folder)
  console.log(`The ${name} install works (${Math.round((performance.now() - started) / 1000)} s).`)
}

async function tarball() {
  if (!existsSync('dist/app/damath.html')) throw new Error('Run npm run build first')
  const printed = await run(`npm pack --ignore-scripts --pack-destination "${scratch}"`, '.')
  return join(scratch, printed.trim().split('\n').at(-1) ?? '')
}

async function gitUrl() {
  const commit = (await run('git rev-parse HEAD', '.')).trim()
  return `git+${pathToFileURL(resolve('.')).href}#${commit}`
}

const [only] = process.argv.slice(2)
const chosen = Object.entries({ tarball, git: gitUrl }).filter(([name]) => !only || name === only)
if (chosen.length === 0) throw new RangeError(`There is no install called ${only}`)
const outcomes = await Promise.allSettled(chosen.map(([name, source]) => tryInstall(name, source)))
await rm(scratch, { recursive: true, force: true })
for (const outcome of outcomes) {
  if (outcome.status === 'fulfilled') continue
  console.error(outcome.reason)
  process.exitCode = 1
}
