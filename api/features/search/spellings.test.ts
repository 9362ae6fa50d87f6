import { beforeAll, describe, expect, test } from 'vitest';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';

/** The query, a text that it must find first, and one that it must not prefer. */
const KINDS = {
  'catalogue numbers': [
    ['5069-L320ER', 'a 5069L320ER rack', 'a 5069-L330ER rack'],
    ['5069IB16', 'the 5069-IB16 card', 'the 5069-OB16 card'],
    ['L85ES', 'GuardLogix 1756L85ES', 'GuardLogix 1756-L84ES'],
    ['1734 aentr', 'adapter 1734–AENTR', 'adapter 1738-AENTR'],
    ['2711P‐T10C22D9P', 'panel 2711p-t10c22d9p', 'panel 2711P-T12W22D9P'],
    ['6ES7 315-2EH14-0AB0', 'CPU 6ES73152EH140AB0', 'CPU 6ES7 315-2AH14-0AB0'],
    ['6es75111ak020ab0', 'CPU 6ES7 511-1AK02-0AB0', 'CPU 6ES7 511-1AK01-0AB0'],
    ['6es72121ae400xb0', 'CPU 6ES7 212-1AE40-0XB0', 'CPU 6ES7 212-1BE40-0XB0'],
    ['PLC-5/40', 'an old PLC540', 'an old PLC520'],
    ['slc504', 'our SLC 5/04', 'our SLC 5/03'],
    ['138-6AA01', 'counter 6ES7138-6AA01-0BA0', 'counter 6ES7138-6BA01-0BA0'],
    ['750881', 'Wago 750-881', 'Wago 750-880'],
    ['S7 400', 'an S7400 station', 'an S7-4000 station'],
    ['powerflex753', 'PowerFlex 753', 'PowerFlex 755'],
    ['Kinetix 300', 'Kinetix300', 'Kinetix 3000'],
    ['ＦＸ５Ｕ', 'Mitsubishi FX5U', 'Mitsubishi FX3U'],
  ],
  'fault codes': [
    ['0x800706BA', 'HRESULT 800706ba', 'HRESULT 0x800706BE'],
    ['80004005', 'HRESULT 0x80004005', 'HRESULT 0x80004002'],
    ['-2147024891', 'HRESULT &H80070005', 'HRESULT 0x80070006'],
    ['0x8001010A', 'returned -2147417846', 'returned -2147417845'],
    ['80020009', 'returned (−2,147,352,567)', 'returned -2147352568'],
    ['3221225477', 'exit code C0000005', 'exit code C0000006'],
    ['-1073741571', 'exit code 3221225725', 'exit code 3221225726'],
    ['0xC0040007', 'status DW#16#C004_0007', 'status 16#C004_0008'],
    ['16#0311', 'extended 0x311', 'extended 16#0312'],
    ['8085', 'status W#16#8085', 'status W#16#8086'],
    ['-32591', 'status 80B1h', 'status 80B2h'],
    ['16#80A7', 'status -32601', 'status -32602'],
    ['33154', 'status $8182 or 16#8182', 'status 16#8183'],
    ['16#FFFF8381', 'status 16#8381', 'status 16#8382'],
    ['0xA5', 'mask 2#1010_0101', 'mask 2#1010_0110'],
    ['F4', 'drive shows F004', 'drive shows F040'],
  ],
  addresses: [
    ['B3:1/12', 'OTE(B3:1/12)', 'OTE(B3:11/2)'],
    ['N9:2/3', 'XIO N9:2/03', 'XIO N9:3/2'],
    ['I1.10', 'input %I1.10', 'input %I11.0'],
    ['%MD20', 'word MD20', 'word %MD200'],
    ['db7.dbw4', '%DB7.DBW4', 'DB77.DBW4'],
    ['Local:2:I.Data.7', 'XIC(Local:2:I.Data.7)', 'XIC(Local:7:I.Data.2)'],
    ['10.1.2.30', 'at 10.1.2.30:502', 'at 10.1.23.0'],
  ],
  names: [
    ['writeAsync', 'system.tag.writeAsync(paths)', 'system.tag.writeBlocking(paths)'],
    ['run named query', 'system.db.runNamedQuery()', 'we run it'],
    ['Bad_NodeIdUnknown', 'BadNodeIdUnknown', 'BadNodeIdInvalid'],
    ['BadTooManySessions', 'it says bad: too many sessions', 'BadTooManyOperations'],
    ['speedref', 'Oven04SpeedRef', 'Oven04SpeedAct'],
    ['Mixer3_TempLo', 'MIXER_03_TEMP_LO', 'MIXER_03_TEMP_HI'],
    ['ethernetip', 'over EtherNet/IP', 'over Ethernet'],
    ['io link', 'an IO-Link master', 'a link to the IO'],
    ['dead band', 'widen the deadband', 'the band is dead'],
    ['P&ID', 'see the P&ID', 'see the PID'],
    ['F#', 'written in F#', 'written in F'],
    ['c++', 'a driver in C++', 'a driver in C#'],
    ['CAN', 'wired to CAN', 'what you can do'],
  ],
  languages: [
    ['valvula presion', 'Válvula de presión'],
    ['Überlast', 'Motor Ueberlast'],
    ['Kuehlung', 'Kühlung defekt'],
    ['schliessen', 'Ventil schließen'],
    ['насос', 'Насосы не работают'],
    ['变频器', '现场变频器过流报警', '频率变化的仪器'],
    ['泵', '水泵不能启动'],
    ['シーケンサ', '三菱ｼｰｹﾝｻの通信エラー'],
    ['HMI黑屏', '触摸屏 HMI 黑屏了'],
  ],
  'Arabic, Persian and Hebrew': [
    ['انذار', 'ظهر إنذار جديد'],
    ['إيقاف', 'زر ايقاف'],
    ['المحرك', 'توقف المُحَرِّك فجأة'],
    ['صِمَام', 'تسرب صمـــام'],
    ['مضخه', 'مضخة معطلة'],
    ['مستوي', 'قياس مستوى'],
    ['حساس', 'مشكلة بالحساس'],
    ['الضاغط', 'عندنا ضاغط'],
    ['لوحة', 'ﻟﻮﺣﺔ ﺗﺤﻜﻢ'],
    ['كليد', 'این کلید خراب است'],
    ['کنتاکتور', 'كنتاكتور سوخت'],
    ['میچرخد', 'موتور نمی\u200cایستد و می\u200cچرخد'],
    ['رله\u200cها', 'همه رلهها'],
    ['فیوز', 'فیوز\u200cهای تابلو'],
    ['במשאבה', 'תקלה בְּמַשְׁאֵבָה'],
    ['חַיְשָׁן', 'חישן לחץ'],
    ['שסתום', 'המנוע והשסתום'],
    ['מסך', 'שני מסכים'],
  ],
  'digits of other scripts': [
    ['4037', 'خطای ۴۰۳۷', 'خطای ۴۰۳۸'],
    ['٥١٢٩', 'fault 5129', 'fault 5128'],
    ['۶۲۴۸', 'رمز ٦٢٤٨'],
    ['7316', 'त्रुटि ७३१६'],
    ['9053', 'รหัส๙๐๕๓'],
    ['E47', 'خطای E۰۴۷'],
    ['16#7A31', 'کد ۱۶#۷A۳۱'],
    ['63.75', 'ضغط ٦٣٫٧٥', 'ضغط ٧٥ ثم ٦٣'],
  ],
  'near words': [
    ['calibrating', 'needs calibration'],
    ['thermocuple', 'a thermocouple'],
    ['profbius', 'on Profibus'],
    ['actuattor', 'the actuator'],
    ['redund', 'a redundancy pair'],
    ['commissioni', 'during commissioning'],
    ['1783-BM', 'switch 1783-BMS10CGN'],
    ['gasket', 'the gasket', 'the gaskets'],
    ['solen', 'the solen', 'the solenoid'],
  ],
};

const forum = withForum();
const ids = new Map();

beforeAll(async () => {
  const author = await forum.member();
  // The wanted text is the older one, so that it cannot win a tie.
  for (const [, ...texts] of Object.values(KINDS).flat()) {
    for (const text of texts) {
      const content = `<p>${text.replaceAll('&', '&amp;')}</p>`;
      ids.set(text, (await createPost(author, { title: 'Help wanted', content })).id);
    }
  }
});

describe.each(Object.entries(KINDS))('%s', (_kind, rows) => {
  test.each(rows)('%s finds %s first, and marks it', async (query, wanted) => {
    const [first] = await ok(forum.guest().get(`/api/posts?search=${encodeURIComponent(query)}`));
    expect(first?.match.snippet.map((run) => run.text).join('')).toBe(wanted);
    expect(first.id).toBe(ids.get(wanted));
    expect(first.match.snippet.some((run) => run.isMatch)).toBe(true);
  });
});

test.each([
  ['انذار', ['إنذار']],
  ['المحرك', ['المُحَرِّك']],
  ['"توقف المحرك"', ['توقف المُحَرِّك']],
  ['صمام', ['صمـــام']],
  ['كليد', ['کلید']],
  ['میچرخد', ['می\u200cچرخد']],
  ['4037', ['۴۰۳۷']],
  ['9053', ['๙๐๕๓']],
  ['במשאבה', ['בְּמַשְׁאֵבָה']],
])('%s marks %j, as it was written', async (query, marked) => {
  const [first] = await ok(forum.guest().get(`/api/posts?search=${encodeURIComponent(query)}`));
  expect(first.match.snippet.filter((run) => run.isMatch).map((run) => run.text)).toEqual(marked);
});
