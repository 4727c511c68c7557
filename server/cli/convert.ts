import type { Command } from 'commander';
import type { ReadOptions, WriteFormat } from '../../shared/formats/index.ts';
import { assertNotInput, readMazeFile, writeMazeFile } from './files.ts';
import { addReadOptions, blocksOption, formatOption } from './options.ts';

export function addConvertCommand(program: Command): void {
  const command = program
    .command('convert')
    .description('write a maze in another format')
    .argument('<file>', 'a maze in any format, or - for standard input')
    .argument('<output>', 'the file to write, or - for standard output');
  addReadOptions(command)
    .addOption(formatOption())
    .addOption(blocksOption())
    .action(async (file: string, output: string, flags: ReadOptions & { format?: WriteFormat; blocks?: boolean }) => {
      assertNotInput(output, file);
      writeMazeFile(output, (await readMazeFile(file, flags)).maze, flags.format, { blocks: flags.blocks });
    });
}
