import { defineConfig } from '@playwright/test'
import config from '../browser/playwright.config'
import { buildRelease } from './release.js'

process.env.RELEASED_COMMAND ??= buildRelease()

export default defineConfig(config, { outputDir: '../../test-results/released' })
