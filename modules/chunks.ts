import type { Plugin } from 'vite';
import { defineWxtModule } from 'wxt/modules';

/** The icon set's index imports every icon. Those that are used come along with the modules that use them. */
const NOT_BY_IMPORT = /\/entrypoints\/|\/lucide-preact\//;
const GAME = /\/(?:components|engine)\/games\/[\w-]+\//;

/** Each holds what its importers need and no earlier one has. */
const CHUNKS = { shell: /\/entrypoints\/popup\//, app: /\/entrypoints\/sidepanel\//, 'game-kit': GAME };

interface Graph {
  getModuleInfo(id: string): { importers: readonly string[] } | null;
}

function isNeededBy(importer: RegExp, id: string, graph: Graph, seen = new Set<string>()): boolean {
  if (seen.has(id)) return false;
  seen.add(id);
  const importers = graph.getModuleInfo(id)?.importers ?? [];
  return importers.some((by) => importer.test(by) || isNeededBy(importer, by, graph, seen));
}

/** A game opens with two files: its rules, which pages also load alone, and all of its screens. */
function gameChunks(folder: string, chunk: string) {
  const inGame = new RegExp(`/${folder}/games/([\\w-]+)/`);
  return { name: (id: string) => (inGame.test(id) ? `${inGame.exec(id)?.[1]}-${chunk}` : null), debugName: chunk };
}

/** Fonts that came only when text asked for them would have the page laid out twice. */
const preloadFonts: Plugin = {
  name: 'preload-fonts',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => file.endsWith('.woff2'))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', href: `/${file}`, crossorigin: true },
        injectTo: 'head',
      })),
};

/** Each file is a trip to the browser's process, so a surface opens with a few large files and not many small ones. */
export default defineWxtModule((wxt) => {
  wxt.hook('vite:build:extendConfig', (entrypoints, config) => {
    const output = config.build?.rollupOptions?.output;
    if (!entrypoints.some(({ name }) => name === 'popup') || !output || Array.isArray(output)) return;
    const groups = Object.entries(CHUNKS).map(([chunk, importer], order, { length }) => ({
      name: (id: string, graph: Graph) =>
        !NOT_BY_IMPORT.test(id) && !GAME.test(id) && isNeededBy(importer, id, graph) ? chunk : null,
      debugName: chunk,
      priority: length - order,
    }));
    config.plugins?.push(preloadFonts);
    const icons = { name: 'icons', test: /\/lucide-preact\// };
    const games = [gameChunks('engine', 'rules'), gameChunks('components', 'screens')];
    Object.assign(output, { codeSplitting: { groups: [...groups, icons, ...games] } });
  });
});
