import http from 'node:http';

const BROWSER_HEADERS = {
  'User-Agent':
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36',
  'Accept-Encoding': 'gzip, deflate',
  'Accept-Language': 'zh-CN,zh;q=0.9,en;q=0.8',
};

/**
 * In Node, socket.io opens a connection for each poll and sends few headers. While `use` runs, it does as a browser
 * does: it keeps connections open, and sends a browser's headers.
 */
export async function pollingAsBrowsers(use) {
  const { request } = http;
  const agent = new http.Agent({ keepAlive: true, noDelay: true });
  http.request = (options, ...rest) => {
    if (!options.path?.includes('transport=polling')) return request(options, ...rest);
    // Node's XMLHttpRequest cannot unzip, so that header only takes up its room.
    const { 'Accept-Encoding': encodings, ...headers } = BROWSER_HEADERS;
    return request(
      { ...options, agent, headers: { ...options.headers, ...headers, 'Unused-Encoding': encodings } },
      ...rest,
    );
  };
  return use().finally(() => {
    http.request = request;
    agent.destroy();
  });
}
