import { defineConfig } from 'wxt';

// WXT copies the mode into NODE_ENV, and for any value but this Vite makes a larger, slower build for debugging.
if (process.env.NODE_ENV === 'store') process.env.NODE_ENV = 'production';

// Storage belongs to the extension's id, so the id must not depend on the folder that a build is loaded from.
const PUBLIC_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA0ARIZ394GzKtN8udzWPetsniqcokCZFsMYPPIyvO0Y/Df0DVymPmc7ap0aPGi595Oah/Bz+W68Tm8gJZfMnTMiTVgBnaKPA95RRAIHJBMmeOhDxdG4QR7yGF9wutmbod7XOmOhzSmhKgHE/SRiJIDzuOYcxUYypFXfk4dYfaxTog2MUkvnHsXFDMUhD2816g/tQ7DXv0r2r4/Qv6QvZLNUeHd59T9DZR5iRoOHTlcilxIgKJG7l0iWKvVHC2zd1rl0+2vycJ6SbwCJYTVS5ThVt3GE8d7uRjfQcnX5jtZ5IkN30WRALWWXfNpS/DoIz1GN724SYYbYpU+WH21VvSJwIDAQAB';
const GECKO_ID = '{6f0d2c1e-51de-47ab-9e0b-5ade7ab1e000}';

const shortcut = (key: string, description: string) => ({ suggested_key: { default: key }, description });

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  vite: () => ({
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      // The oldest browsers with light-dark(), which must reach them as written.
      cssTarget: ['chrome123', 'firefox128'],
      modulePreload: { polyfill: false },
    },
  }),
  zip: {
    artifactTemplate: '{{name}}-{{version}}-{{browser}}.zip',
    excludeSources: ['test-results/**'],
    sourcesTemplate: '{{name}}-{{version}}-sources.zip',
  },
  manifest: ({ browser, mode }) => ({
    name: '__MSG_name__',
    description: '__MSG_description__',
    default_locale: 'en',
    permissions: [
      ...['storage', 'unlimitedStorage', 'activeTab', 'scripting', 'contextMenus', 'alarms'],
      ...(browser === 'firefox' ? [] : ['offscreen']),
    ],
    optional_permissions: ['downloads'],
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    // Not with use_dynamic_url, which a page with COEP refuses to frame.
    web_accessible_resources: [{ resources: ['overlay.html'], matches: ['<all_urls>'] }],
    // No page can fetch a picture from the web. Firefox's own default would also turn a home relay's ws: into wss:.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'; img-src 'self' blob: data:" },
    commands: {
      // Not B, E, F, H, S, T or V: with Alt, those open Firefox's menus.
      _execute_action: shortcut('Alt+Shift+D', '__MSG_openPopup__'),
      'toggle-overlay': shortcut('Alt+Shift+O', '__MSG_toggleOverlay__'),
      'ask-oracle': shortcut('Alt+Shift+Y', '__MSG_askOracle__'),
    },
    ...(browser === 'firefox'
      ? {
          browser_specific_settings: {
            gecko: {
              id: GECKO_ID,
              // The first in which a shortcut can open the popup after an await.
              strict_min_version: '149.0',
              data_collection_permissions: {
                required: ['none'],
                optional: ['personalCommunications', 'personallyIdentifyingInfo'],
              },
            },
          },
        }
      : // The store gives its own id. Its build has a folder of its own, so a loaded build never loses its key.
        {
          // The first that can hide storage.local from our scripts in other people's pages.
          minimum_chrome_version: '140',
          key: mode === 'store' ? undefined : PUBLIC_KEY,
        }),
  }),
});
