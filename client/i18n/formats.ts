import { type FormatMessages, formatMessages, type MazeFormatError } from '../../shared/formats/errors.ts';
import { translated } from './language.ts';

const causes = translated<FormatMessages>(
  {
    ...formatMessages,
    ambiguousWall: () => 'does 1 mean a wall or an open cell? As a wall, it blocks both corners',
    statedWall: () => 'this line seems to say that 0 is a wall',
  },
  {
    empty: () => '文件是空的',
    notAMaze: () => '没有找到迷宫：需要由 0 和 1 组成的行、字符画、数组、Moving AI 地图或 PNG 图片',
    notUtf8: () => '这不是 UTF-8 文本，请另存为 UTF-8 后再试',
    unsupportedFile: ({ kind }) => `无法读取 ${kind.replace(' and ', ' 和 ')} 文件；图片请存为 PNG，表格请存为 CSV`,
    tooLarge: ({ maxSide }) => `迷宫太大：上限是 ${maxSide} × ${maxSide} 格`,
    raggedRow: ({ found, expected }) => `这一行有 ${found} 格，但应该有 ${expected} 格`,
    badCell: ({ found }) => `“${found}”不是格子：请用 0 和 1，或 # 和点；起点用 S，终点用 G`,
    emptyCell: () => '有一格是空的，而其他格子写了 0，请把它补上',
    strayLine: ({ text }) => `“${text}”既不是迷宫的一行，也不是标题，请修改或删除`,
    sizeMismatch: ({ stated, rows, cols }) => `标明的尺寸是 ${stated}，但迷宫实际是 ${rows} × ${cols}`,
    mixedWalls: ({ first, second }) => `“${first}”和“${second}”都可能表示墙，请只用其中一种`,
    misaligned: ({ column }) => `第 ${column} 列的墙没有和其他行对齐`,
    brokenArray: () => '数组在这里中断了：缺少括号，或省略了一些行',
    severalMazes: ({ firstLine }) => `第 ${firstLine} 行已有一个迷宫，这里又出现了第二个，请只保留一个`,
    twoStarts: ({ firstLine }) => `出现了第二个起点，第一个在第 ${firstLine} 行`,
    tooManyGoals: ({ max }) => `一个文件最多只能标记 ${max} 个终点`,
    ambiguousWall: () => '1 表示墙还是空地？如果是墙，两个角都会被堵住',
    statedWall: () => '这一行似乎说明 0 表示墙',
    outside: ({ cell, rows, cols }) => `格子 (${cell}) 不在 ${rows} × ${cols} 的迷宫内；行和列都从 0 数起`,
    badField: ({ field }) => `“${field}”缺失或无效`,
    badJson: () => 'JSON 已损坏或不完整',
    newerVersion: ({ version }) => `文件的版本是 ${version}，需要更新的程序才能读取`,
    foreignSvg: () => '只能读取从这里导出且未经修改的 SVG；请把图片存为 PNG',
    damagedPicture: () => 'PNG 已损坏或不完整',
    pictureTooLarge: ({ width, height, maxPixels }) =>
      `图片太大：${width} × ${height} 像素，而上限是共 ${maxPixels} 像素`,
    noGrid: () => '图片中没有找到网格；请裁剪到只剩迷宫，去掉文字、箭头和答案',
    notThinWalls: () => '细墙字符画只能表示通道型迷宫：每隔一行一列是空地，空地的斜角之间是墙',
    noPathFound: () => '没有找到路线：需要 (0,0)->(1,0) 这样的格子，或 DDRR 这样的方向',
    severalPaths: ({ firstLine }) => `第 ${firstLine} 行已有一条路线，这里又出现了第二条，请只保留一条`,
    badStep: ({ text }) => `“${text}”不是路线上的格子：需要行号和列号`,
    badScenario: () => '每个场景应包含分组、地图、宽、高、起点 x、起点 y、终点 x、终点 y 和代价',
  },
);

const sentence = translated(
  {
    of: (cause: string, line?: number) =>
      line ? `Line ${line}: ${cause}.` : `${cause[0].toUpperCase()}${cause.slice(1)}.`,
  },
  { of: (cause, line) => (line ? `第 ${line} 行：${cause}。` : `${cause}。`) },
);

export function explainFormat({ code, details, line }: MazeFormatError): string {
  return sentence.of(causes[code](details as never), line);
}
