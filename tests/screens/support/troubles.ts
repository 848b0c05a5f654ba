/** What can befall the worker while the user carries on. Each begins a trouble, and answers with the way to end it. */
export function troublesOf(browser) {
  const lateReplies = () => {
    const { promise, resolve } = Promise.withResolvers();
    browser.replyAfter = promise;
    return resolve;
  };
  const endingInAStop = (begin) => () => {
    const end = begin();
    return () => {
      browser.stopWorker();
      end();
    };
  };
  return {
    stalled: browser.stall,
    'replies come last': lateReplies,
    'replies come first': browser.holdNews,
    'stopped before its write': endingInAStop(browser.stall),
    'stopped before its reply': endingInAStop(lateReplies),
  };
}
