import { fileURLToPath } from 'node:url';

const roll20 = { file: 'roll20/page.html' };
const foundry = { file: 'foundry/page.html' };
const call = { file: 'chats/page.html' };
const EDITORS = [
  'react',
  'button',
  'prosemirror',
  'lexical',
  'slate',
  'quill',
  'plain',
  'slow',
  'eager',
  'grouping',
  'jitsi',
];

async function bundleEditors() {
  const { build } = await import('vite');
  const entry = fileURLToPath(new URL('chats/page.js', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, formats: ['es'] } },
  });
  return { body: output[0].code, headers: { 'content-type': 'text/javascript; charset=utf-8' } };
}

let bundle;

export default {
  'app.roll20.net/editor': roll20,
  'app.roll20.net/editor/': roll20,
  'app.roll20.net/editor/popout': roll20,
  '/game': foundry,
  '/vtt/game': foundry,
  ...Object.fromEntries(EDITORS.map((editor) => [`/friday/${editor}`, call])),
  '/sunday/react': call,
  '/framed': {
    body: '<!doctype html><title>Framed call</title><iframe title="Call" src="https://chat.test/friday/prosemirror" width="480" height="400"></iframe>',
  },
  '/chats/bundle.js': () => {
    bundle ??= bundleEditors();
    return bundle;
  },
};
