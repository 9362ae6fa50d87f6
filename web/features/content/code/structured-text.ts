import type { HLJSApi, Language, Mode } from 'highlight.js';
import { words } from './mnemonics';

const KEYWORDS = `
  IF THEN ELSIF ELSE END_IF CASE OF END_CASE FOR TO BY DO END_FOR WHILE END_WHILE REPEAT UNTIL
  END_REPEAT EXIT CONTINUE RETURN GOTO AND OR XOR NOT MOD PROGRAM END_PROGRAM FUNCTION END_FUNCTION
  FUNCTION_BLOCK END_FUNCTION_BLOCK METHOD END_METHOD PROPERTY END_PROPERTY ACTION END_ACTION
  INTERFACE END_INTERFACE EXTENDS IMPLEMENTS THIS SUPER TYPE END_TYPE STRUCT END_STRUCT UNION
  END_UNION VAR VAR_INPUT VAR_OUTPUT VAR_IN_OUT VAR_TEMP VAR_STAT VAR_GLOBAL VAR_EXTERNAL END_VAR
  CONSTANT RETAIN NON_RETAIN PERSISTENT AT CONFIGURATION END_CONFIGURATION RESOURCE END_RESOURCE
  TASK WITH NAMESPACE END_NAMESPACE BEGIN REGION END_REGION ORGANIZATION_BLOCK
  END_ORGANIZATION_BLOCK DATA_BLOCK END_DATA_BLOCK`;

const TYPES = `
  BOOL BYTE WORD DWORD LWORD SINT INT DINT LINT USINT UINT UDINT ULINT REAL LREAL TIME LTIME S5TIME
  DATE TIME_OF_DAY TOD DATE_AND_TIME DT DTL CHAR WCHAR STRING WSTRING ARRAY POINTER REFERENCE REF_TO
  ANY VARIANT VOID TON TOF TP TONR CTU CTD CTUD R_TRIG F_TRIG`;

/** Order matters: a typed literal must be tried before the plain number or name it starts with. */
const NUMBERS: Mode = {
  scope: 'number',
  variants: [
    { match: /\b(?:L?T|L?TIME|S5T|S5TIME)#[+-]?(?:[\d_.]+(?:ms|us|ns|[dhms])_?)+/ },
    { match: /\b(?:L?D|L?DATE|L?TOD|L?TIME_OF_DAY|L?DT|DTL|DATE_AND_TIME)#[\d:._-]+/ },
    { match: /\b(?:[a-z]+#)?(?:2|8|16)#[\da-f_]+/ },
    { match: /\b(?:[a-z]+#[+-]?)?\d[\d_]*(?:\.\d[\d_]*)?(?:e[+-]?\d+)?/ },
  ],
};

/** IEC 61131-3 Structured Text, with what Siemens SCL and Rockwell add. */
export function structuredText(hljs: HLJSApi): Language {
  return {
    name: 'Structured Text',
    case_insensitive: true,
    keywords: {
      keyword: words(KEYWORDS),
      type: words(TYPES),
      literal: ['TRUE', 'FALSE', 'NULL'],
    },
    contains: [
      hljs.C_LINE_COMMENT_MODE,
      hljs.C_BLOCK_COMMENT_MODE,
      hljs.COMMENT(/\(\*/, /\*\)/),
      { scope: 'meta', match: /\{[^{}\n]*\}/ },
      // The escape character is $, so the string in 'C:\' ends at its second quote.
      { scope: 'string', match: /'(?:\$.|[^'$\n])*'/ },
      // Siemens writes global tags in double quotes and local ones after #.
      { scope: 'variable', match: /"(?:\$.|[^"$\n])*"|#[a-z_]\w*/ },
      { scope: 'symbol', match: /%(?:[IQM][XBWDL]?|DB)[\d*]+(?:\.(?:DB[XBWD])?\d+)*/ },
      NUMBERS,
      // A member is a name even when it is spelled like a keyword, as in Motor.Time.
      { match: /\.[a-z_]\w*/ },
      {
        scope: 'title.function',
        match: /\b(?!(?:IF|ELSIF|WHILE|UNTIL|CASE|AND|X?OR|NOT|MOD)\()[a-z_]\w*(?=\()/,
      },
    ],
  };
}
