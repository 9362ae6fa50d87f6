import { Cpu, Factory, Folder, FolderOpen, Server, Settings } from 'lucide-react';
import { expect, it } from 'vitest';
import { iconOf } from './icons';

it.each([
  ['Ignition', 'fas fa-server', null, Server],
  ['Drives', 'fa-solid fa-gears', null, Settings],
  ['Ignition', null, null, Factory],
  ['Allen-Bradley', 'fas fa-unheard-of', null, Cpu],
  ['Drives', 'constructor', null, Folder],
  ['Scripting', null, 1, FolderOpen],
])('picks the icon of %s from %s, then from its name', (name, icon, parentId, expected) => {
  expect(iconOf({ name, icon, parentId })).toBe(expected);
});
