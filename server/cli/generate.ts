import { type Command, Option } from 'commander';
import type { WriteFormat } from '../../shared/formats/index.ts';
import type { GenerateOptions } from '../../shared/generators/index.ts';
import { generatorNames } from '../../shared/generators/names.ts';
import { limits } from '../../shared/limits.ts';
import { difficulties } from '../../shared/puzzles/options.ts';
import { writeMazeFile } from './files.ts';
import { blocksOption, formatOption, numberBetween, wholeNumber } from './options.ts';

interface GenerateFlags extends Omit<GenerateOptions, 'seed'> {
  seed?: number;
  output?: string;
  format?: WriteFormat;
  blocks?: boolean;
}

export function addGenerateCommand(program: Command): void {
  const side = wholeNumber(1, limits.librarySide);
  program
    .command('generate')
    .description('make a maze')
    .requiredOption('--rows <n>', 'its height in cells', side)
    .requiredOption('--cols <n>', 'its width in cells', side)
    .addOption(new Option('-a, --algorithm <name>', 'the generator').choices(generatorNames).default('backtracker'))
    .option(
      '--seed <n>',
      'the same seed gives the same maze (default: a new one)',
      wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    )
    .option('--loops <0..1>', 'the share of dead ends to open (default: 0)', numberBetween(0, 1))
    .addOption(new Option('--difficulty <level>', 'pick among several mazes by how hard each is').choices(difficulties))
    .option('-o, --output <file>', 'the file to write (default: standard output)')
    .addOption(formatOption())
    .addOption(blocksOption())
    .action(async ({ output = '-', format, blocks, ...options }: GenerateFlags) => {
      const { generate } = await import('../../shared/generators/index.ts');
      const seed = options.seed ?? Math.floor(Math.random() * 1e9);
      writeMazeFile(output, generate({ ...options, seed }), format, { blocks });
      if (options.seed === undefined) console.error(`Seed: ${seed}`);
    });
}
