import { interpretDiscord } from './interpret.js';

// Each request gets a new connection. On a reused one that closes unanswered, the browser itself repeats the request.
const json = (status, body) => ({
  status,
  body: JSON.stringify(body),
  headers: { 'content-type': 'application/json', connection: 'close' },
});

export const TOKEN = 'Tok3n-of_the_hook';
export const replies = {
  slowDown: (seconds) => json(429, { message: 'You are being rate limited.', retry_after: seconds }),
  /** As the network in front of Discord answers: no JSON, and the wait in a header. */
  blocked: (seconds) => ({ status: 429, body: 'error code: 1015', headers: { 'retry-after': `${seconds}` } }),
  /** As a network's sign-in page or a filter answers in Discord's place. */
  intercepted: { status: 200, body: '<p>Sign in to go on</p>', headers: { connection: 'close' } },
  gone: json(404, { message: 'Unknown Webhook', code: 10015 }),
  forum: json(400, { code: 220001 }),
};

/**
 * One webhook on the stand-in server. `messages` is what the channel shows. A test puts replies in `next` for the
 * coming posts; a function there is called with the way to save the message.
 */
export function serveWebhook(server) {
  const webhook = { messages: [], next: [], postedAt: [] };
  server.route(`discord.com/api/v10/webhooks/123/${TOKEN}`, ({ method, url, body }) => {
    if (method === 'GET') return json(200, { id: '123', name: 'Friday channel' });
    webhook.postedAt.push(Date.now());
    const { refusal, text, actions } = interpretDiscord(JSON.parse(body));
    const save = () => webhook.messages.push([text, ...actions].join(' ⚠ '));
    const fault = webhook.next.shift();
    if (fault) return typeof fault === 'function' ? fault(save) : fault;
    if (url.searchParams.get('wait') !== 'true') return { status: 204 };
    if (refusal) return json(400, { code: 50035, message: refusal });
    const id = `${save()}`;
    server.route(`discord.com/api/v10/webhooks/123/${TOKEN}/messages/${id}`, (request) => {
      if (request.method !== 'DELETE') return json(405, {});
      webhook.messages[id - 1] = '(deleted)';
      return { status: 204, headers: { connection: 'close' } };
    });
    return json(200, { id });
  });
  return webhook;
}
