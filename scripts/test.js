import { RELEASE_SITE } from '../tests/e2e/support/packages.js';
import { aptInstall, ensureChromium, findFirefox, hasDesktopTools, onPath, run } from './programs.js';

const STEPS = [['check'], ['build'], ['zip'], ['release', '--', RELEASE_SITE], ['lint:firefox'], ['test:browser']];

if (!ensureChromium()) {
  console.error('The browser tests need Chromium, and it could not be installed. Install it, or set CHROME_PATH.');
  process.exit(1);
}
if (!onPath('openssl')) aptInstall(['openssl']);
if (!hasDesktopTools() && !aptInstall(['xvfb', 'openbox', 'xdotool'])) {
  console.warn('The tests of real shortcuts, menus and prompts need Xvfb, openbox and xdotool.');
}
if (!findFirefox() && !aptInstall(['firefox-esr'])) {
  console.warn('The Firefox test needs Firefox on PATH, or FIREFOX_PATH.');
}

for (const step of STEPS) {
  if (!run('npm', 'run', ...step)) process.exit(1);
}
