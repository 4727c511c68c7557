import type { Cell } from '../../../shared/maze/maze.ts';
import type { ReportView } from '../../../shared/play/report.ts';
import type { Mistake } from '../../../shared/puzzles/mistakes.ts';
import { cellsOf } from '../../../shared/puzzles/puzzle.ts';

export interface ReportAnswer {
  name: string;
  /** Empty if they gave none in time. Null in a race stored by version 0.1.0, which kept only the points. */
  cells: Cell[] | null;
  correct: boolean;
  points: number;
  mistake: Mistake | null;
}

export interface Report extends ReportView {
  /** In the order played. `answers` is in the order of `people`, and leaves out those who did not play the round. */
  rounds: (ReportView['rounds'][number] & { readonly answers: ReportAnswer[] })[];
}

/** A round's answers are unpacked when they are first read, since a large challenge has 20,000. */
export function readReport(view: ReportView): Report {
  const rounds = view.rounds.map((round) => {
    let answers: ReportAnswer[] | undefined;
    return {
      ...round,
      get answers() {
        answers ??= answersIn(round, view.people);
        return answers;
      },
    };
  });
  return { ...view, rounds };
}

function answersIn({ puzzle, groups }: ReportView['rounds'][number], people: ReportView['people']): ReportAnswer[] {
  const answers: ReportAnswer[] = [];
  for (const { attempt, correct, mistake, who } of groups) {
    const cols = puzzle?.maze.cols ?? 1;
    const cells =
      puzzle && (attempt ? cellsOf(attempt, puzzle) : []).map((cell): Cell => [Math.floor(cell / cols), cell % cols]);
    for (let i = 0; i < who.length; i += 2)
      answers[who[i]] = { name: people[who[i]].name, cells, correct, points: who[i + 1], mistake };
  }
  return answers.filter(Boolean);
}
