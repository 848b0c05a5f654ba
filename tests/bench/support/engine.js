import { execFileSync } from 'node:child_process';
import { parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * Imports a TypeScript module bundled as the extension's is; a test runner's loader would slow each call between files.
 * The bundler runs in a process of its own, because what it leaves on the heap slows some runs and not others.
 */
export function importBundled(path) {
  const outDir = resolve('.output/bench');
  const options = { configFile: false, publicDir: false, logLevel: 'error', build: { ssr: path, outDir } };
  const script = `await (await import('vite')).build(${JSON.stringify(options)})`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', script], { stdio: 'inherit' });
  return import(pathToFileURL(resolve(outDir, `${parse(path).name}.js`)).href);
}
