import { UnreadableFile, type DataType, type Project, type Tag } from '../../model/project';
import { described } from '../described';
import type { Format } from '../format';
import { CODESYS_RULES } from '../plcopen/dialect';
import { InitialValues } from '../plcopen/initial-values';
import { all, type XmlElement } from '../xml';
import { spelled, splitAt, tokensOf } from './tokens';
import { declarationOf, descriptionOf, nameOf, readUnits } from './units';
import { opensSection, readVariables } from './variables';

export const twincat: Format = {
  name: 'TwinCAT',
  matches: (root) => root.name === 'TcPlcObject',
  read,
};

function read(root: XmlElement): Project {
  const initials = new InitialValues();
  const [pous, lists, dataTypes] = [
    [...all(root, 'POU'), ...all(root, 'Itf')],
    all(root, 'GVL'),
    all(root, 'DUT'),
  ];
  const [main] = [...pous, ...lists, ...dataTypes];
  if (!main) throw new UnreadableFile('It holds no POU, interface, variable list or data type.');
  return {
    summary: `${nameOf(main)} · TwinCAT 3`,
    // TwinCAT 3 compiles with CODESYS.
    rules: { ...CODESYS_RULES, name: 'TwinCAT' },
    units: pous.flatMap((pou) => readUnits(pou, initials)),
    tags: lists.flatMap((list): Tag[] => readVariables(tokensOf(declarationOf(list)), initials)),
    types: dataTypes.map((dataType) => readType(dataType, initials)),
    ...(main.name === 'DUT' && { target: { type: nameOf(main) } }),
  };
}

function readType(dataType: XmlElement, initials: InitialValues): DataType {
  const name = nameOf(dataType);
  const tokens = tokensOf(declarationOf(dataType));
  const [head = [], definition = []] = splitAt(tokens, ':');
  if (tokens.some(opensSection)) {
    const [, parent] = splitAt(head, 'EXTENDS');
    const inheritance = parent && `Extends ${spelled(parent)}.`;
    const about = described(descriptionOf(tokens).description, inheritance);
    return { name, ...about, members: readVariables(tokens, initials) };
  }
  const [statement = []] = splitAt(definition, ';');
  const [base = []] = splitAt(statement, ':=');
  const text = spelled(base.filter(({ word }) => word !== 'END_TYPE'));
  const tidy = text.replaceAll('( ', '(').replaceAll(' )', ')');
  return { name, ...descriptionOf(head), members: [], base: tidy };
}
