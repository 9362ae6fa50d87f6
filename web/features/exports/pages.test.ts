import { readExport } from '@common/plc/formats/read-export';
import { SAMPLE_L5X } from '@common/plc/formats/rockwell/testing';
import { placeOfWords } from '@web/features/viewers/text-places';
import { expect, it } from 'vitest';
import { addressOf, firstPlace, groupsOf } from './pages';

const project = readExport(SAMPLE_L5X);
const pages = groupsOf(project).flatMap((group) => group.pages);

it('opens at the rung of a link, and tells when there is none', () => {
  const [unit] = project.units;
  const [routine] = unit.routines;
  const at = addressOf(unit, routine, routine.networks[3]);
  expect(firstPlace(project, pages, at).network).toBe(routine.networks[3]);
  expect([at, `${at}99`, ''].map((own) => !!firstPlace(project, pages, own).isStandIn)).toEqual([
    false,
    true,
    false,
  ]);
});

it('opens where a search found its words', () => {
  const program = readExport(`<RSLogix5000Content><Controller Name="Line">
    <Tags><Tag Name="Spare" DataType="BOOL"><Description>Old weigher</Description></Tag></Tags>
    <Programs><Program Name="Fill"><Routines>
      <Routine Name="Main" Type="RLL"><RLLContent>
        <Rung Number="0"><Text>XIC(Start)OTE(Pump);</Text></Rung>
        <Rung Number="1"><Comment>Dry run</Comment><Text>XIC(Low)OTU(Pump);</Text></Rung>
      </RLLContent></Routine>
      <Routine Name="Scale" Type="ST"><STContent>
        <Line Number="0">Raw := 0;</Line><Line Number="1">Litres := Raw * 2;</Line>
      </STContent></Routine>
    </Routines></Program></Programs></Controller></RSLogix5000Content>`);
  const own = groupsOf(program).flatMap((group) => group.pages);
  const placeOf = (...words) => {
    const { page, network, line, isStandIn } = firstPlace(program, own, placeOfWords(words));
    expect(isStandIn).toBeFalsy();
    return [page.label, network?.number ?? line];
  };
  expect(placeOf('pump', 'dry')).toEqual(['Main', '1']);
  expect(placeOf('Litres')).toEqual(['Scale', 2]);
  expect(placeOf('weigher')).toEqual(['Tags and types', undefined]);
  expect(placeOf('N7:0/5')).toEqual(['Main', undefined]);
});
