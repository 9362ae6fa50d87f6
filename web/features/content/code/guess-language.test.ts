import { expect, it } from 'vitest';
import { guessLanguage } from './guess-language';

it.each([
  ['ladder', 'XIC(Start)XIO(Stop)OTE(Run);'],
  ['iecst', 'IF a < 5 THEN\n\tb := 1;\nEND_IF;'],
  ['iecst', '#Timer(IN := "Start", PT := T#5s);'],
  ['vbnet', 'Sub Fill()\n  Range("A1").Sort Key1:=Range("B1")\nEnd Sub'],
  ['plaintext', '2025-08-08 10:00:01 import failed\n2025-08-08 10:00:02 def retry(1)'],
  ['plaintext', 'System.Exception: lost\n   at Plant.Reader.Read() in Reader.cs:line 4'],
  ['json', '{\n  "tag": 1\n}'],
  ['xml', '<Tag Name="a"/>'],
  ['sql', 'SELECT Value\nFROM History'],
  ['csharp', 'using System;\nvar a = 1;'],
  ['python', 'def read(tag):\n    return tag'],
  ['python', 'value = system.tag.readBlocking(paths)'],
  ['javascript', "import fs from 'fs';\nconst a = 1;"],
  ['javascript', 'anything else'],
])('guesses %s for %j', (language, code) => {
  expect(guessLanguage(code)).toBe(language);
});
