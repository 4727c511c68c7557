import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ServerOptions } from '../server.ts';
import { wholeNumber } from './options.ts';

interface ServeFlags extends Pick<ServerOptions, 'port' | 'host' | 'database' | 'publicUrl' | 'trustProxy'> {
  ephemeralDisk?: boolean;
}

const DEFAULT_DATABASE = 'data/ratrace.db';

export function databaseOption(): Option {
  return new Option('--database <file_or_url>', 'a SQLite file or a postgres:// URL')
    .env('DATABASE_URL')
    .default(DEFAULT_DATABASE)
    .argParser((text) => text || DEFAULT_DATABASE);
}

export function portOption(help = 'the port; 0 takes a free one'): Option {
  return new Option('--port <n>', help).env('PORT').default(3000).argParser(wholeNumber(0, 65535));
}

export function publicUrlOption(): Option {
  return new Option('--public-url <url>', 'the address that shared links use')
    .env('PUBLIC_URL')
    .argParser(serverAddress);
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve rooms and the page')
    .addOption(portOption())
    .addOption(new Option('--host <address>', 'the address to listen on (default: all)').env('HOST'))
    .addOption(databaseOption())
    .addOption(publicUrlOption())
    .addOption(
      new Option('--trust-proxy <proxies>', 'how many proxies stand in front, or their addresses').env('TRUST_PROXY'),
    )
    .option('--ephemeral-disk', 'the disk is wiped on restart, so refuse to start without PostgreSQL')
    .action(serve);
}

function serverAddress(text: string): string {
  if (!text) return '';
  if (/^https?:\/\/[^/?#@]+(\/[\w.~-]+)*\/?$/i.test(text) && URL.canParse(text))
    return new URL(text).href.replace(/\/$/, '');
  throw new InvalidArgumentError('Expected an address such as https://maze.example.org or https://example.org/maze.');
}

async function serve({ ephemeralDisk, ...flags }: ServeFlags): Promise<void> {
  const { isPostgres } = await import('../store/store.ts');
  if (ephemeralDisk && !isPostgres(flags.database)) {
    throw new Error("this host's disk does not last, so rooms would be lost; set DATABASE_URL to a postgres:// URL");
  }
  const { startServer } = await import('../server.ts');
  const { limitsFrom, loggerFrom } = await import('../settings.ts');
  const logger = loggerFrom(process.env);
  const server = await startServer({
    ...flags,
    host: flags.host || undefined,
    publicUrl: flags.publicUrl || undefined,
    trustProxy: flags.trustProxy || undefined,
    metricsToken: process.env.METRICS_TOKEN,
    limits: limitsFrom(process.env),
    logger,
  });

  // SIGHUP is the terminal closing. Some hosts send a signal twice, and the second must not cut the first short.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    process.on(signal, async () => {
      logger.info({ signal }, 'stopping');
      await server.close();
      process.exit(0);
    });
  }

  const lines = [
    ['Local', server.origin],
    ...server.network.map((address) => ['Network', address]),
    ...(flags.publicUrl ? [['Public', flags.publicUrl]] : []),
    ['Rooms', server.storage],
  ];
  console.log(
    `Rat Race is running.\n${lines.map(([label, value]) => `  ${`${label}:`.padEnd(9)}${value}`).join('\n')}`,
  );
}
