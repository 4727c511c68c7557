// Takes the place of Vite's own helper around every `import()`; vite.config.js says so. Many browsers remember a failed
// import until the page is reloaded. So a part's files are first fetched into the browser's cache, which can be retried.

const styled = new Map<string, Promise<unknown>>();
const fetched = new Set<string>();

async function fetchFile(url: string): Promise<void> {
  if (fetched.has(url)) return;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  await response.arrayBuffer();
  fetched.add(url);
}

function addStyles(href: string): Promise<unknown> {
  const loading =
    styled.get(href) ??
    new Promise((onload, reject) => {
      const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', crossOrigin: '', href, onload });
      link.onerror = () => {
        link.remove();
        styled.delete(href);
        reject(new Error(`${href} did not load`));
      };
      document.head.append(link);
    });
  styled.set(href, loading);
  return loading;
}

export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: string[] = [],
  from?: string,
): Promise<Module> {
  await Promise.all(files.map((file) => (file.endsWith('.css') ? addStyles : fetchFile)(new URL(file, from).href)));
  return load();
}
