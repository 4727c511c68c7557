// Reads one maze file from standard input, with the options in its argument, and prints the outcome as JSON.
import { buffer } from 'node:stream/consumers';
import { readFile } from './read-upload.ts';

process.stdout.write(JSON.stringify(readFile(await buffer(process.stdin), JSON.parse(process.argv[2]))));
