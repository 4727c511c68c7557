import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPupilCode, newPupilCode, pupilToken } from '../../../shared/class/codes.ts';
import { layoutOf, planOf, pupilsIn } from '../../../shared/class/list.ts';
import { tableOf } from '../../../shared/class/table.ts';
import { seededRandom } from '../../../shared/random.ts';

function read(text) {
  const table = tableOf(text);
  return pupilsIn(table, layoutOf(table));
}
const listed = (text) => read(text).pupils.map(({ name, number }) => `${number ?? ''}|${name}`);

test.each([
  'Ada Lovelace\nBo Li\nCy Young',
  '\ufeffName\r\nAda Lovelace\r\n\r\n Bo  Li \r\nCy\u00a0Young\r\n',
  '1. Ada Lovelace\n2) Bo Li\n- Cy Young',
  'Ada Lovelace, Bo Li, Cy Young',
  'Ada\tLovelace\nBo\tLi\nCy\tYoung',
  '"Ada Lovelace"\n"Bo Li"\n"Cy Young"',
  'Last name,First name,Email\nLovelace,Ada,a@x.org\nLi,Bo,b@x.org\nYoung,Cy,c@x.org',
  'Ada Lovelace,2012-03-04\nBo Li,2012-11-30\nCy Young,2011-09-01',
  'Ada Lovelace,F,7B\nBo Li,M,7B\nCy Young,M,7B',
])('names alone: %j', (text) => {
  expect(listed(text)).toEqual(['|Ada Lovelace', '|Bo Li', '|Cy Young']);
});

test.each([
  '007\tAda\n12345678901234567\tBo',
  'Ada,007\nBo,12345678901234567\n',
  '007 Ada\n12345678901234567   Bo',
  'Class 7B\n# Saved on Monday\n007\tAda\n12345678901234567\tBo\n```',
  'ID,Name\n007,Ada\t\n12345678901234567,Bo',
  'Name,Role,ID\nAda,Student,007\nBo,Student,12345678901234567',
  'Ada,Student,007\nBo,Student,12345678901234567',
  'Student\tName\n007\tAda\n12345678901234567\tBo',
  'Ada 007\nBo 12345678901234567',
  'Number Name\n007 Ada\n12345678901234567 Bo',
  'sep=;\nStudent ID;Name;Class\n007;Ada;7B\n12345678901234567;Bo;7B\n;;',
  'Class 7B,,\n,,\nNo.,Full name,Student number\n1,Ada,="007"\n2,Bo,\'12345678901234567\nTotal,2,',
  '1\t００７\tAda\n2\t12345678901234567\tBo',
  'ID\tName\tID\tName\n007\tAda\t12345678901234567\tBo',
])('names and numbers: %j', (text) => {
  expect([listed(text), read(text).fault]).toEqual([['007|Ada', '12345678901234567|Bo'], undefined]);
});

test.each([
  '三班花名册\n序号,学号,姓 名,性别\n1,2023001,张\u3000三,男\n2,2023002,王小明,女\n合计,2,,',
  '2023001，张三\n2023002，王小明',
  '2023001张三\n2023002王小明',
  '学号 姓名 性别\n2023001 张 三 男\n2023002 王小明 男',
  '学号\t姓\t名\n2023001\t张\t三\n2023002\t王\t小明',
])('in Chinese: %j', (text) => {
  expect(listed(text)).toEqual(['2023001|张三', '2023002|王小明']);
});

test.each(['张三、李四、王五', '张三 李四 王五', '1、张三\n2、李四\n3、王五', '张三，李四，王五'])(
  'a run of names: %j',
  (text) => {
    expect(listed(text)).toEqual(['|张三', '|李四', '|王五']);
  },
);

test('a name may have a comma or a small number, two may be the same, and a number may be lacking', () => {
  expect(listed('Lovelace, Ada\nBo\nPupil 2\nBo')).toEqual(['|Lovelace, Ada', '|Bo', '|Pupil 2', '|Bo']);
  expect(listed('007,Ada\nBo\n008,Cy\n009,Cy')).toEqual(['007|Ada', '|Bo', '008|Cy', '009|Cy']);
});

test('a Chinese name may have two parts, and a list may have several names on each line', () => {
  expect(listed('阿依古丽 买买提\n张三 李四 王五\n007 欧阳 娜娜 女 三班')).toEqual([
    '|阿依古丽 买买提',
    '|张三',
    '|李四',
    '|王五',
    '007|欧阳 娜娜',
  ]);
});

test('what is not taken as a pupil is named', () => {
  expect(read('Class 7B\nID,Name\n1,Ada\nTotal,1').skipped).toEqual(['Class 7B', 'Total 1']);
});

test.each([
  ['ID,Name\n1,Ada\n\n1,Bo', { code: 'repeatedNumber', line: 4, value: '1' }],
  ['1.23457E+16\tAda\n1.23457E+16\tBo', { code: 'roundedNumber', line: 1, value: '1.23457E+16' }],
  ['ID,Name\n1,Ada\n2,', { code: 'noName', line: 3, value: '2' }],
  [`Ada\n${'x'.repeat(41)}`, { code: 'tooLong', line: 2 }],
])('a list that would be misread names its line: %j', (text, fault) => {
  expect(read(text).fault).toMatchObject(fault);
});

test('any text is read without an error, and no pupil is nameless', () => {
  const piece = fc.constantFrom(...'\n\t,;"、 '.split(''), 'Name', 'ID', '姓名', 'Ada', '张', '007', '1.');
  const isSound = (pieces) => void expect(read(pieces.join('')).pupils.filter(({ name }) => !name.trim())).toEqual([]);
  fc.assert(fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), isSound), { seed: 24, numRuns: 2000 });
});

test('a list that is pasted again adds only who is new', () => {
  const list = [
    { person: 1, name: 'Ada', number: '1' },
    { person: 2, name: 'Bo', number: null },
    { person: 3, name: 'Cy', number: null },
    { person: 4, name: 'Di', number: '4' },
  ];
  const plan = planOf(read('1,Ada L\n,Bo\n,Bo\n3,Cy\n5,Di').pupils, list);
  expect(plan.map(({ change, listed }) => `${change} ${listed?.person}`)).toEqual([
    'renamed 1',
    'known 2',
    'new undefined',
    'numbered 3',
    'new undefined',
  ]);
});

test('a code has 10 characters with no look-alikes, and is the same however it is typed', () => {
  const random = seededRandom(24);
  const codes = Array.from({ length: 2000 }, () => newPupilCode(random));
  expect(codes.filter((code) => !/^[A-Z][A-Z\d]{9}$/.test(code) || /[0OQ1ILSZBGU]/.test(code))).toEqual([]);
  expect([new Set(codes).size, new Set(codes.join('')).size]).toEqual([2000, 25]);
  expect([' acdef-hjk23 ', 'ＡＣＤＥＦ ＨＪＫ２３'].map(pupilToken)).toEqual(Array(2).fill(pupilToken('ACDEFHJK23')));
  expect(['acdef', '1234 5678'].map(isPupilCode)).toEqual([true, false]);
});
